import uuid

from django.db import models

from games.models import Match, OwnDeck
from games.models.indexes import where_set


class LeasedWork(models.Model):
    due_at = models.DateTimeField(null=True, help_text="When to queue it again, if still not done.")
    attempts = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="The attempts that raised an error."
    )
    steps = models.JSONField(null=True, help_text="Those done so far, while it is under way.")

    class Meta:
        abstract = True


class Analysis(LeasedWork):
    match = models.OneToOneField(Match, models.PROTECT, primary_key=True, related_name="analysis")
    moves = models.JSONField(null=True, help_text="Null until it is computed.")

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [where_set("analysis", "due_at")]

    def __str__(self) -> str:
        return f"Analysis of {self.match_id}"

    @property
    def has_failed(self) -> bool:
        return self.moves is None and self.due_at is None


class Trial(LeasedWork):
    """Each has an id of its own, so that a late result can't be taken for that of newer cards."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    deck = models.OneToOneField(OwnDeck, models.CASCADE, related_name="trial")
    cards_digest = models.CharField(max_length=64)
    tables = models.JSONField(null=True, help_text="Null until it is computed.")

    class Meta:
        indexes = [where_set("trial", "due_at")]

    def __str__(self) -> str:
        return f"Trial of {self.deck_id}"

    @property
    def status(self) -> str:
        if self.due_at:
            return "pending"
        return "done" if self.tables else "failed"
