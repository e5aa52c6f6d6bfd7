from django.db import models

from accounts.models import User
from games.models.indexes import where_set


class Player(models.Model):
    """What a user has chosen for all their matches. The row is made when first needed."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="player")
    orders = models.JSONField(default=dict)
    mail_muted = models.JSONField(default=list, help_text="The kinds of notice not to mail.")
    push_muted = models.JSONField(null=True, help_text="The kinds of notice not to push.")
    shows_online = models.BooleanField(default=True, db_default=True)
    takes_messages = models.BooleanField(default=True, db_default=True)
    muted_by_moderator_at = models.DateTimeField(null=True, help_text="They can send no message.")
    bot_profile = models.JSONField(null=True, help_text="A bot's `description` and `accepts`.")
    vacation_since = models.DateTimeField(null=True)
    vacation_until = models.DateTimeField(null=True)
    vacation_year = models.PositiveSmallIntegerField(default=0)
    vacation_seconds_used = models.FloatField(default=0, help_text="By ended ones, in that year.")

    class Meta:
        indexes = [where_set("player", "vacation_until")]

    def __str__(self) -> str:
        return str(self.user)


class Block(models.Model):
    blocker = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    blocked = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["blocker", "blocked"], name="block_once")]

    def __str__(self) -> str:
        return f"{self.blocker} blocks {self.blocked}"


class Follow(models.Model):
    follower = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    followed = models.ForeignKey(User, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["follower", "followed"], name="follow_once")]

    def __str__(self) -> str:
        return f"{self.follower} follows {self.followed}"
