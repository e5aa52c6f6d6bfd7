from django.db import models

from accounts.models import User
from games.models.match import Match


class Presence(models.Model):
    """Web processes renew it while its user calls the API, or has a socket open."""

    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="presence")
    until = models.DateTimeField()

    def __str__(self) -> str:
        return str(self.user_id)


class Viewer(models.Model):
    """Someone who is looking at a match, and so needs no Web Push about it."""

    user = models.ForeignKey(User, models.CASCADE, related_name="+", db_index=False)
    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    process = models.UUIDField(help_text="The web process that holds their socket or long poll.")
    until = models.DateTimeField()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "match", "process"], name="viewer_once")
        ]

    def __str__(self) -> str:
        return f"{self.user_id} at {self.match_id}"
