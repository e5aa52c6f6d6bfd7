from django.db import models

from games.models.match import Match
from games.rules.referee import Act


class Source(models.TextChoices):
    """Who sent an entry. Players are not told: it would give away a rival's orders and plans."""

    PLAYER = "player"
    BOT = "bot"
    ORDER = "order"
    PLAN = "plan"
    CLOCK = "clock"
    STAFF = "staff"
    TOURNAMENT = "tournament"


class Move(models.Model):
    """An entry of a match's log. The database refuses to change or delete one."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="moves", db_index=False)
    version = models.PositiveIntegerField()
    kind = models.CharField(max_length=20)
    seat = models.PositiveSmallIntegerField(null=True)
    notation = models.TextField(blank=True)
    details = models.JSONField(null=True)
    text = models.TextField()
    events = models.JSONField(help_text="Unfiltered: each event names its own audience.")
    source = models.CharField(max_length=20, choices=Source)
    at = models.DateTimeField(db_index=True)
    seconds_taken = models.FloatField(default=0, help_text="Since the position arose.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "version"], name="move_version")]

    def __str__(self) -> str:
        return f"Entry {self.version} of {self.match_id}"

    @property
    def act(self) -> Act:
        return Act(self.kind, self.seat, self.notation or None, self.details)
