import uuid

from django.db import models
from django.db.models import Q

from accounts.models import User
from cuttle_api.core.fields import MAX_NAME_LENGTH
from games.models.deck import DeckDefinition
from games.models.indexes import where_set
from games.models.match import SHORTEST_SLOW_CLOCK, Match, Visibility, allotment_of


class Tournament(models.Model):
    class Format(models.TextChoices):
        ROUND_ROBIN = "round_robin", "round robin"
        SWISS = "swiss", "Swiss"
        KNOCKOUT = "knockout", "knockout"
        DOUBLE_KNOCKOUT = "double_knockout", "double knockout"

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class CancelReason(models.TextChoices):
        ORGANISER = "organiser", "The organiser cancelled it."
        MODERATOR = "moderator", "A moderator cancelled it."
        TOO_FEW = "too_few", "It had fewer than two entrants when it was due to start."
        EXPIRED = "expired", "It was never started."
        ORGANISER_LEFT = "organiser_left", "Its organiser left this server before the start."

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    organiser = models.ForeignKey(User, models.PROTECT, related_name="+")
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    format = models.CharField(max_length=20, choices=Format)
    visibility = models.CharField(max_length=10, choices=Visibility)
    invite_code = models.CharField(max_length=32)
    idempotency_key = models.CharField(max_length=255, null=True)  # noqa: DJ001
    request_digest = models.CharField(max_length=64, blank=True)

    # The terms of its matches, fixed at creation.
    ruleset = models.CharField(max_length=40)
    ruleset_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    deck_definition = models.ForeignKey(
        DeckDefinition, models.PROTECT, null=True, related_name="+", db_index=False
    )
    clock = models.JSONField()
    best_of = models.PositiveSmallIntegerField()
    rated = models.BooleanField()

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    cancel_reason = models.CharField(max_length=20, choices=CancelReason, blank=True)
    revision = models.PositiveIntegerField(default=0, help_text="Counts every change.")
    entrant_count = models.PositiveSmallIntegerField(default=0)
    round = models.PositiveSmallIntegerField(default=0, help_text="The first that is unfinished.")
    rounds = models.PositiveSmallIntegerField(null=True, help_text="Until the start, as asked for.")

    starts_at = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, help_text="While it waits: when it starts or expires.")
    created_at = models.DateTimeField()
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    updated_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["organiser", "idempotency_key"], name="tournament_once_per_key"
            )
        ]
        indexes = [
            where_set("tournament", "due_at"),
            models.Index(
                fields=["status", "created_at"],
                condition=Q(visibility="public"),
                name="tournament_public",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def has_ended(self) -> bool:
        return self.ended_at is not None

    @property
    def is_fast(self) -> bool:
        return allotment_of(self.clock) < SHORTEST_SLOW_CLOCK

    @property
    def is_league(self) -> bool:
        """All its matches run at once."""
        return not self.is_fast and self.format == self.Format.ROUND_ROBIN


class Entrant(models.Model):
    class Status(models.TextChoices):
        INVITED = "invited"
        ENTERED = "entered"
        WITHDRAWN = "withdrawn"
        REMOVED = "removed"

    tournament = models.ForeignKey(
        Tournament, models.PROTECT, related_name="entrants", db_index=False
    )
    user = models.ForeignKey(User, models.PROTECT, related_name="entries")
    status = models.CharField(max_length=10, choices=Status)
    seed = models.PositiveSmallIntegerField(null=True, help_text="Set for all who have started.")
    rating = models.IntegerField(null=True, help_text="Their user's, when they entered or started.")
    is_champion = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "user"], name="entrant_once"),
            models.UniqueConstraint(fields=["tournament", "seed"], name="entrant_seed"),
        ]

    def __str__(self) -> str:
        return str(self.user)

    @property
    def is_listed(self) -> bool:
        """Someone who left before the start is not."""
        return self.seed is not None or self.status in (self.Status.INVITED, self.Status.ENTERED)


class Pairing(models.Model):
    """Two entrants who meet, in one match or several. With one entrant it is a bye."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Reason(models.TextChoices):
        PLAYED = "played"
        BYE = "bye"
        FORFEIT = "forfeit"
        NO_SHOW = "no_show"
        DECIDED = "decided"
        SEED = "seed"
        ANNULLED = "annulled"
        ABORTED = "aborted"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    tournament = models.ForeignKey(
        Tournament, models.PROTECT, related_name="pairings", db_index=False
    )
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    first = models.ForeignKey(Entrant, models.PROTECT, related_name="+")
    second = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    match_ids = models.JSONField(default=list, help_text="In the order of their deals.")
    is_playing = models.BooleanField(
        default=False, help_text="Its last match is under way. A rated one can outlast the pairing."
    )
    needs_stopping = models.BooleanField(default=False, help_text="It was cancelled in mid-match.")
    deciders = models.PositiveSmallIntegerField(default=0)
    wins = models.JSONField(default=list, help_text="The games won by `first` and `second`.")
    winner = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")
    is_draw = models.BooleanField(default=False)
    reason = models.CharField(max_length=10, choices=Reason, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["tournament", "round", "table"], name="pairing_once")
        ]

    def __str__(self) -> str:
        return f"Round {self.round}, table {self.table}"

    @property
    def entrant_ids(self) -> list[int]:
        return [each for each in (self.first_id, self.second_id) if each]

    @property
    def is_open(self) -> bool:
        return self.status in (self.Status.WAITING, self.Status.ACTIVE)

    @property
    def matches(self) -> list[Match]:
        found = Match.objects.in_bulk(self.match_ids)
        return [found[uuid.UUID(each)] for each in self.match_ids]


class TournamentEvent(models.Model):
    """An entry of a tournament's log: something other than a result that bears on the standings."""

    class Kind(models.TextChoices):
        REMOVED = "removed"
        TIME_ADDED = "time_added"
        DECIDED = "decided"
        WITHDREW = "withdrew"
        NO_SHOW = "no_show"
        RETURNED = "returned"
        LATE_ENTRY = "late_entry"

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="events")
    kind = models.CharField(max_length=20, choices=Kind)
    entrant = models.ForeignKey(Entrant, models.PROTECT, null=True, related_name="+")
    pairing = models.ForeignKey(Pairing, models.PROTECT, null=True, related_name="+")
    seconds = models.PositiveIntegerField(null=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return self.kind


class TournamentWakeUp(models.Model):
    """An outbox row: the tournament may have pairings to make or to deal, or may be over.

    It is a row of its own so that it can be owed without waiting for the tournament's lock.
    """

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="+", db_index=False)
    created_at = models.DateTimeField()
    retry_at = models.DateTimeField(null=True, help_text="Set once the work has failed.")

    def __str__(self) -> str:
        return str(self.tournament_id)
