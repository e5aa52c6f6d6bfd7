from django.db import models

from accounts.models import User
from games.models.match import Match

_FILTERED_BY = ["match", "is_public", "is_rival", "ruleset", "rated", "outcome", "seat"]
_TOTALLED_BY = (
    *("user", "other", "is_rival", "is_public"),
    *("ruleset", "seat_count", "seat", "outcome"),
)


class ArchiveEntry(models.Model):
    """An index of ended matches by player, so that a page of a long history reads only that page.

    Each player has a row with no `other`, and one for each other player. Rows are written just
    after the end, and until `Match.is_archived` is set the match is found through its seats.
    """

    class Outcome(models.TextChoices):
        WON = "won"
        DRAWN = "drawn"
        LOST = "lost"
        ANNULLED = "annulled"
        ABORTED = "aborted"
        WATCHED = "watched"
        """It was finished, by the bots that the user had set up."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="+")
    user = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    other = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
    is_rival = models.BooleanField(help_text="Whether `other` sat on another side.")
    seat = models.PositiveSmallIntegerField(null=True)
    outcome = models.CharField(max_length=10, choices=Outcome)

    # Copies of the match's own.
    ruleset = models.CharField(max_length=40)
    seat_count = models.PositiveSmallIntegerField()
    rated = models.BooleanField()
    is_public = models.BooleanField()
    created_at = models.DateTimeField()
    ended_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "archive entries"
        # Covering indexes: a filter that few rows pass, or a count, never visits the table.
        indexes = [
            models.Index(
                fields=["user", "other", "-created_at", *_FILTERED_BY], name="archive_by_creation"
            ),
            models.Index(
                fields=["user", "other", "-ended_at", *_FILTERED_BY, "seat_count"],
                name="archive_by_end",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.user_id} in {self.match_id}"


class ArchiveTotal(models.Model):
    """How many archive entries of one kind are wins, draws or losses. It changes with them."""

    user = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    other = models.ForeignKey(
        User,
        models.PROTECT,
        related_name="+",
        db_index=False,
        help_text="The user again, for the entries that have no `other`.",
    )
    is_rival = models.BooleanField()
    is_public = models.BooleanField()
    ruleset = models.CharField(max_length=40)
    seat_count = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    outcome = models.CharField(max_length=10, choices=ArchiveEntry.Outcome)
    total = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=_TOTALLED_BY, name="archive_total_kind")]

    def __str__(self) -> str:
        return f"{self.user_id} {self.outcome} {self.total}"
