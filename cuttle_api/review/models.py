from django.db import models
from django.utils import timezone

from accounts.models import User
from cuttle_api.review import act_models as act_models
from games.models import Match, Tournament


class AuditEntry(models.Model):
    """What a member of staff did or looked at. The database refuses to change or delete one."""

    at = models.DateTimeField(default=timezone.now)
    actor = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    """None for a command that was run on the server."""
    action = models.CharField(max_length=20)
    match = models.ForeignKey(Match, models.PROTECT, null=True, related_name="audit_entries")
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="audit_entries")
    tournament = models.ForeignKey(Tournament, models.PROTECT, null=True, related_name="+")
    details = models.TextField(blank=True)
    reason = models.TextField(blank=True)

    class Meta:
        verbose_name_plural = "audit entries"
        default_permissions = ["view"]
        permissions = [
            ("moderate", "Can act on matches and suspend players"),
            ("look_into_live_match", "Can see the hands of a live match"),
        ]

    def __str__(self) -> str:
        return f"Entry of {self.at:%d %b %Y, %H:%M}"


class Tally(models.Model):
    """A day's counts, so that the front page need not count all that is stored."""

    day = models.DateField(primary_key=True)
    matches = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    counted_until = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.day)
