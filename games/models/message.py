"""What players write in a match. None of it is in the log, and none of it makes a revision."""

from django.db import models

from accounts.models import User
from games.models.match import Match

MAX_MESSAGE_LENGTH = 500
MAX_NOTE_LENGTH = 5000


class Message(models.Model):
    match = models.ForeignKey(Match, models.PROTECT, related_name="messages", db_index=False)
    number = models.PositiveIntegerField(help_text="Within its match.")
    user = models.ForeignKey(User, models.CASCADE, related_name="messages")
    seat = models.PositiveSmallIntegerField()
    audience = models.PositiveSmallIntegerField(help_text="A bit for each seat that may read it.")
    text = models.CharField(max_length=MAX_MESSAGE_LENGTH)
    at = models.DateTimeField(db_index=True)
    removed = models.BooleanField(
        default=False, db_default=False, help_text="By a moderator. `text` now says so."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="message_number")]

    def __str__(self) -> str:
        return f"Message {self.number} of {self.match_id}"


class Conversation(models.Model):
    """One player's side of a match's messages. The row is made when first needed."""

    user = models.ForeignKey(User, models.CASCADE, related_name="conversations", db_index=False)
    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    muted = models.BooleanField(default=False)
    last_read = models.PositiveIntegerField(default=0)
    unread = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "match"], name="conversation_once")]
        indexes = [
            models.Index(
                fields=["user"], condition=models.Q(unread__gt=0), name="conversation_unread"
            )
        ]

    def __str__(self) -> str:
        return f"{self.user_id} in {self.match_id}"


class Note(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="notes", db_index=False)
    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    text = models.TextField(max_length=MAX_NOTE_LENGTH)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "match"], name="note_once")]

    def __str__(self) -> str:
        return f"A note of {self.user_id} on {self.match_id}"
