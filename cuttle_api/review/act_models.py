"""What acts keep, beside the audit trail."""

from django.db import models
from django.utils import timezone

from games.models import Match


class Receipt(models.Model):
    """A form that has been carried out, so that sending it again does nothing."""

    key = models.CharField(primary_key=True, max_length=64)
    outcome = models.TextField(help_text="What its sender was told.")
    at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.outcome


class AnnulledWin(models.Model):
    """A match that `annul_wins` took in. The whole act is one entry in the audit trail."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="+")
    entry = models.ForeignKey("review.AuditEntry", models.PROTECT, related_name="annulled_wins")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return str(self.match_id)
