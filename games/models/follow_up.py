from django.db import models

from games.models.match import Match


class FollowUp(models.Model):
    """An outbox row: a call owed to a handler of `hooks.after_match_ends`, or an annulment."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    handler = models.CharField(max_length=40)
    created_at = models.DateTimeField()
    retry_at = models.DateTimeField(null=True, help_text="Set once its handler has failed.")

    class Meta:
        indexes = [models.Index(fields=["handler", "created_at"], name="follow_up_order")]

    def __str__(self) -> str:
        return f"{self.handler} after {self.match_id}"
