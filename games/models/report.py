import uuid

from django.db import models
from django.utils import timezone

from accounts.models import User
from games.models.match import Match

MAX_REASON_LENGTH = 1000
MAX_NOTES_LENGTH = 10_000


class Report(models.Model):
    """For the moderators: a player reports a match, and the server a match or a player."""

    class Status(models.TextChoices):
        OPEN = "open"
        IN_REVIEW = "in_review", "In review"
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
    outcome = models.CharField(
        max_length=10,
        choices=Outcome,
        blank=True,
        help_text="A player who reported is told it, when you first close this.",
    )
    notes = models.TextField(blank=True, max_length=MAX_NOTES_LENGTH, help_text="For staff alone.")
    created_at = models.DateTimeField(default=timezone.now)
    revision = models.PositiveIntegerField(default=0, db_default=0, help_text="Counts its saves.")
    closed_at = models.DateTimeField(null=True, help_text="When it was last decided.")
    told_outcome = models.CharField(
        max_length=10,
        choices=Outcome,
        blank=True,
        default="",
        db_default="",
        help_text="For its notice: the last that it was closed with, even if it is open again.",
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "reporter"], name="report_once")]

    def __str__(self) -> str:
        if self.match_id:
            return f"Report on match {self.match_id.hex[:8]}"
        return f"Report about {self.player}"

    @property
    def standing(self) -> str:
        """Such as "In review" or "Closed, upheld"."""
        outcome = self.get_outcome_display().lower()
        return f"{self.get_status_display()}, {outcome}" if outcome else self.get_status_display()
