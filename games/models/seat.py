from django.db import models

from accounts.models import BOT_KINDS, User
from games.models.match import Match


class SeatStatus(models.TextChoices):
    TAKEN = "taken"
    CHALLENGE = "challenge"
    """Held for its user, who has not yet agreed."""
    INVITE = "invite"
    OPEN = "open"


class Rivals(models.TextChoices):
    """Whom a player who asks for a quick pairing will play."""

    ANYONE = "anyone"
    PEOPLE = "people"
    BOTS = "bots"

    @classmethod
    def ruling_out(cls, user: User) -> "Rivals":
        return cls.PEOPLE if user.kind in BOT_KINDS else cls.BOTS


class Seat(models.Model):
    match = models.ForeignKey(Match, models.PROTECT, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    team = models.PositiveSmallIntegerField()
    offered_as = models.CharField(max_length=10, choices=SeatStatus, help_text="Its first status.")
    status = models.CharField(max_length=10, choices=SeatStatus)
    # Not unique in a match: a built-in bot can fill several seats.
    user = models.ForeignKey(User, models.PROTECT, null=True, related_name="seats")
    rating = models.IntegerField(null=True, help_text="Its user's at the deal, if rated.")
    orders = models.JSONField(default=dict, help_text="Private.")
    has_own_orders = models.BooleanField(default=False, help_text="Or else the player's defaults.")
    vacation_until = models.DateTimeField(null=True)
    by_pairing = models.BooleanField(
        default=False, db_default=False, help_text="Its user asked for a quick pairing."
    )
    rivals = models.CharField(
        max_length=10, choices=Rivals, default=Rivals.ANYONE, db_default=Rivals.ANYONE.value
    )
    is_archived = models.BooleanField(default=False, db_default=False, help_text="As its match.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "number"], name="seat_number")]
        indexes = [
            models.Index(
                fields=["user"], condition=models.Q(is_archived=False), name="seat_not_archived"
            )
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.match_id}"

    @property
    def has_builtin_bot(self) -> bool:
        return self.user is not None and self.user.is_builtin_bot
