from django.db import models

from games.models import Match
from games.models.indexes import where_set


class Analysis(models.Model):
    match = models.OneToOneField(Match, models.PROTECT, primary_key=True, related_name="analysis")
    moves = models.JSONField(null=True, help_text="Null until it is computed.")
    due_at = models.DateTimeField(null=True, help_text="When to queue it again, if still not done.")
    attempts = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="The attempts that raised an error."
    )

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [where_set("analysis", "due_at")]

    def __str__(self) -> str:
        return f"Analysis of {self.match_id}"

    @property
    def has_failed(self) -> bool:
        return self.moves is None and self.due_at is None
