from django.db import models

from accounts.models import User
from games.models.match import Match

ESTABLISHED_AFTER = 10


def shown_rating(mu: float) -> int:
    """OpenSkill's mean, on the scale that players know: a newcomer has 1500."""
    return round(1500 + shown_deviation(mu - 25))


def shown_deviation(sigma: float) -> float:
    return 40 * sigma


class Rating(models.Model):
    user = models.ForeignKey(User, models.PROTECT, related_name="ratings", db_index=False)
    ruleset = models.CharField(max_length=40)
    mu = models.FloatField()
    sigma = models.FloatField()
    games = models.PositiveIntegerField(default=0)
    standing = models.FloatField(
        default=0, help_text="Sorts a leaderboard, established ones first."
    )

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "ruleset"], name="rating_once")]
        indexes = [models.Index(fields=["ruleset", "-standing"], name="rating_leaderboard")]

    def __str__(self) -> str:
        return f"{shown_rating(self.mu)}{'?' if self.is_provisional else ''} in {self.ruleset}"

    @property
    def is_provisional(self) -> bool:
        return self.games < ESTABLISHED_AFTER


class RatingChange(models.Model):
    user = models.ForeignKey(User, models.PROTECT, related_name="rating_changes")
    match = models.ForeignKey(Match, models.PROTECT, related_name="rating_changes", db_index=False)
    mu_before = models.FloatField()
    mu = models.FloatField()
    sigma = models.FloatField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="rating_change_once")]

    def __str__(self) -> str:
        return f"{shown_rating(self.mu_before)} to {shown_rating(self.mu)}"
