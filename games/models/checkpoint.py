from django.db import models

from games.models.match import Match


class Checkpoint(models.Model):
    """A past position, so that a reader need not replay a long log from the deal.

    Like the snapshot it is only a cache, and it holds every hidden card.
    """

    match = models.ForeignKey(Match, models.CASCADE, related_name="checkpoints", db_index=False)
    version = models.PositiveIntegerField()
    snapshot = models.JSONField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["match", "version"], name="checkpoint_version")
        ]

    def __str__(self) -> str:
        return f"Version {self.version} of {self.match_id}"
