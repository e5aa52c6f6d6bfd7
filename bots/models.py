import uuid

from django.db import models

from accounts.models import User
from bots.strategies.evidence import Evidence
from games.models import Match, OwnDeck, Report
from games.models.indexes import where_set


class LeasedWork(models.Model):
    due_at = models.DateTimeField(null=True, help_text="When to queue it again, if still not done.")
    attempts = models.PositiveSmallIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="The attempts that raised an error."
    )
    steps = models.JSONField(null=True, help_text="Those done so far, while it is under way.")

    class Meta:
        abstract = True


class Analysis(LeasedWork):
    match = models.OneToOneField(Match, models.PROTECT, primary_key=True, related_name="analysis")
    moves = models.JSONField(null=True, help_text="Null until it is computed.")

    class Meta:
        verbose_name_plural = "analyses"
        indexes = [where_set("analysis", "due_at")]

    def __str__(self) -> str:
        return f"Analysis of {self.match_id}"

    @property
    def has_failed(self) -> bool:
        return self.moves is None and self.due_at is None


class Trial(LeasedWork):
    """Each has an id of its own, so that a late result can't be taken for that of newer cards."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    deck = models.OneToOneField(OwnDeck, models.CASCADE, related_name="trial")
    cards_digest = models.CharField(max_length=64)
    tables = models.JSONField(null=True, help_text="Null until it is computed.")

    class Meta:
        indexes = [where_set("trial", "due_at")]

    def __str__(self) -> str:
        return f"Trial of {self.deck_id}"

    @property
    def status(self) -> str:
        if self.due_at:
            return "pending"
        return "done" if self.tables else "failed"


class Screening(models.Model):
    """The fair-play check of one player's moves in one finished rated match."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    user = models.ForeignKey(User, models.PROTECT, related_name="screenings")
    game = models.CharField(max_length=40)
    ended_at = models.DateTimeField(help_text="A copy of the match's own.")
    is_wanted = models.BooleanField(default=False, help_text="Staff have asked, so it goes first.")
    version = models.PositiveIntegerField(default=0, help_text="The last entry that it has read.")
    sums = models.JSONField(default=dict, help_text="The fields of its `Evidence`.")
    is_done = models.BooleanField(default=False)
    is_judged = models.BooleanField(default=False, help_text="No match is judged twice.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "user"], name="screening_once")]
        indexes = [
            models.Index(
                fields=["is_wanted", "ended_at"],
                condition=models.Q(is_done=False),
                name="screening_waiting",
            ),
            models.Index(
                fields=["game", "ended_at"], condition=models.Q(is_done=True), name="screening_done"
            ),
        ]

    def __str__(self) -> str:
        return f"Screening of {self.user_id} in {self.match_id}"

    @property
    def evidence(self) -> Evidence:
        return Evidence(**self.sums)


class ScreeningPause(models.Model):
    """One row, which holds all workers together to the operator's budget."""

    until = models.DateTimeField()

    def __str__(self) -> str:
        return f"Until {self.until}"


class Finding(models.Model):
    """The evidence behind a report that the server has made about a player."""

    class Kind(models.TextChoices):
        ENGINE = "engine"
        PEEKING = "peeking"
        FEEDING = "feeding"

    report = models.OneToOneField(Report, models.CASCADE, primary_key=True, related_name="finding")
    kind = models.CharField(max_length=10, choices=Kind)
    game = models.CharField(max_length=40, blank=True)
    sums = models.JSONField(default=dict, help_text="By match, the fields of its `Evidence`.")
    matches = models.ManyToManyField(Match, related_name="+", help_text="Those to look at.")
    feeders = models.ManyToManyField(User, related_name="+")

    def __str__(self) -> str:
        return f"{self.kind} in {self.report_id}"
