import uuid

from django.db import models
from django.utils import timezone

from accounts.models import User
from games.models.match import Match

MAX_REASON_LENGTH = 1000


class Report(models.Model):
    """For the moderators: a player reports a match, and the server a match or a player."""

    class Status(models.TextChoices):
        OPEN = "open"
        IN_REVIEW = "in_review"
        CLOSED = "closed"

    class Outcome(models.TextChoices):
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    match = models.ForeignKey(
        Match, models.PROTECT, null=True, related_name="reports", db_index=False
    )
    player = models.ForeignKey(User, models.PROTECT, null=True, related_name="reports_about")
    reporter = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    reason = models.CharField(max_length=MAX_REASON_LENGTH)
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN, db_index=True)
    outcome = models.CharField(max_length=10, choices=Outcome, blank=True)
    notes = models.TextField(blank=True, max_length=10_000, help_text="For staff alone.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "reporter"], name="report_once")]

    def __str__(self) -> str:
        return f"Report on {self.match_id or self.player}"
