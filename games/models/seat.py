from django.db import models

from accounts.models import User
from games.models.match import Match


class SeatStatus(models.TextChoices):
    TAKEN = "taken"
    CHALLENGE = "challenge"
    """Held for its user, who has not yet agreed."""
    INVITE = "invite"
    OPEN = "open"


class Seat(models.Model):
    match = models.ForeignKey(Match, models.PROTECT, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    team = models.PositiveSmallIntegerField()
    offered_as = models.CharField(max_length=10, choices=SeatStatus, help_text="Its first status.")
    status = models.CharField(max_length=10, choices=SeatStatus)
    # Not unique in a match: a built-in bot can fill several seats.
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats")
    rating = models.IntegerField(null=True, help_text="Its user's on sitting down, if rated.")
    orders = models.JSONField(default=dict, help_text="Private.")
    has_own_orders = models.BooleanField(default=False, help_text="Or else the player's defaults.")
    vacation_until = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="seat_number")]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.match_id}"

    @property
    def has_builtin_bot(self) -> bool:
        return self.user is not None and self.user.is_builtin_bot
