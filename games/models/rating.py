from typing import ClassVar

from django.db import models
from django.db.models import Exists, OuterRef, Q

from accounts.models import User
from games.models.match import Match

ESTABLISHED_AFTER = 10
NEWCOMER_RATING = 1500


def shown_rating(mu: float) -> int:
    """OpenSkill's mean, on the scale that players know."""
    return round(NEWCOMER_RATING + shown_deviation(mu - 25))


def shown_deviation(sigma: float) -> float:
    return 40 * sigma


class RatingRebuild(models.Model):
    """The latest recomputation of a rule set's ratings.

    It writes a new generation of rows beside the old. Moving on to `CLEANING` shows readers the new
    rows in place of the old, all at once.
    """

    class Stage(models.TextChoices):
        COMPUTING = "computing"
        CLEANING = "cleaning"
        DONE = "done"

    ruleset = models.CharField(primary_key=True, max_length=40)
    generation = models.PositiveIntegerField(default=0)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.DONE)
    results = models.PositiveIntegerField(default=0, help_text="How many it has rated so far.")
    last_match = models.ForeignKey(
        Match, models.PROTECT, null=True, related_name="+", db_index=False
    )

    def __str__(self) -> str:
        return f"{self.ruleset}: {self.stage}"


def _is_hidden(ruleset_column: str) -> Exists:
    is_new = Q(generation=OuterRef("generation"))
    unfinished = Q(stage=RatingRebuild.Stage.COMPUTING) & is_new
    replaced = Q(stage=RatingRebuild.Stage.CLEANING) & ~is_new
    return Exists(
        RatingRebuild.objects.filter(unfinished | replaced, ruleset=OuterRef(ruleset_column))
    )


class CurrentRatings(models.Manager["Rating"]):
    def get_queryset(self) -> "models.QuerySet[Rating]":
        return super().get_queryset().filter(~_is_hidden("ruleset"))


class CurrentRatingChanges(models.Manager["RatingChange"]):
    def get_queryset(self) -> "models.QuerySet[RatingChange]":
        return super().get_queryset().filter(~_is_hidden("match__ruleset"))


class Rating(models.Model):
    user = models.ForeignKey(User, models.PROTECT, related_name="ratings", db_index=False)
    ruleset = models.CharField(max_length=40)
    mu = models.FloatField()
    sigma = models.FloatField()
    games = models.PositiveIntegerField(default=0)
    standing = models.FloatField(
        default=0, help_text="Sorts a leaderboard, established ones first."
    )
    generation = models.PositiveIntegerField(default=0, db_default=0)

    objects: ClassVar[CurrentRatings] = CurrentRatings()
    all_generations: ClassVar["models.Manager[Rating]"] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "ruleset", "generation"], name="rating_once")
        ]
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
    generation = models.PositiveIntegerField(default=0, db_default=0)

    objects: ClassVar[CurrentRatingChanges] = CurrentRatingChanges()
    all_generations: ClassVar["models.Manager[RatingChange]"] = models.Manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["match", "user", "generation"], name="rating_change_once"
            )
        ]

    def __str__(self) -> str:
        return f"{shown_rating(self.mu_before)} to {shown_rating(self.mu)}"

    @property
    def shown_change(self) -> int:
        return shown_rating(self.mu) - shown_rating(self.mu_before)
