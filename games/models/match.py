import uuid
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

# Not functools' own: a prefetch would call that one to see whether it is filled.
from django.utils.functional import cached_property

from accounts.models import User
from games.models.deck import DeckDefinition, bound_rules
from games.models.indexes import where_set
from games.rules.interface import AnyRules
from games.rules.referee import Standing
from games.rules.values import Json

if TYPE_CHECKING:
    from games.models.seat import Seat

SHORTEST_PAUSED_CLOCK = 24 * 3600
SHORTEST_SLOW_CLOCK = 3600
LONGEST_SILENCE = 14 * 24 * 3600
"""The seconds for each move of a rated match that has no clock."""
ENTRIES_A_CHECKPOINT = 64
"""The log entries from one stored `Checkpoint` to the next."""
RESULT_REASONS = (
    *("goal", "passes", "move_limit", "agreement"),
    *("resignation", "timeout", "robot", "awarded"),
)
DRAW_REASONS = ("passes", "move_limit", "agreement")
ABORT_REASONS = ("withdrawn", "declined", "expired", "no_first_move", "moderator", "tournament")
# A fixed list, since a reason is mailed and pushed, where a stranger's own words never go.
DECLINE_REASONS = {
    "ruleset": "Those rules are not on offer.",
    "seat_count": "That table size is not on offer.",
    "too_fast": "Try a slower clock.",
    "too_slow": "Try a faster clock.",
    "only_rated": "Try a rated match.",
    "only_unrated": "Try an unrated match.",
    "only_people": "Matches with bots are not on offer.",
    "only_bots": "Only matches between bots are on offer.",
    "busy": "Try again later.",
}
DECLINE_REASON_IDS = tuple(DECLINE_REASONS)


class Status(models.TextChoices):
    WAITING = "waiting"
    ACTIVE = "active"
    FINISHED = "finished"
    ABORTED = "aborted"


class Visibility(models.TextChoices):
    PRIVATE = "private"
    PUBLIC = "public"


class Seating(models.TextChoices):
    RANDOM = "random"
    LISTED = "listed"


def allotment_of(clock: dict[str, int] | None) -> int:
    """The seconds that each clock starts with; 0 if there are no clocks."""
    return int(clock.get("per_move") or clock["bank"]) if clock else 0


class Match(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    # The terms, fixed at creation.
    creator = models.ForeignKey(User, models.PROTECT, related_name="+", db_index=False)
    ruleset = models.CharField(max_length=40)
    ruleset_version = models.PositiveSmallIntegerField()
    options = models.JSONField()
    deck_definition = models.ForeignKey(
        DeckDefinition, models.PROTECT, null=True, related_name="+", db_index=False
    )
    seat_count = models.PositiveSmallIntegerField()
    seating = models.CharField(max_length=10, choices=Seating)
    visibility = models.CharField(max_length=10, choices=Visibility)
    rated = models.BooleanField(default=False)
    clock = models.JSONField(null=True)
    best_of = models.PositiveSmallIntegerField(default=1, db_default=1)
    handicap = models.JSONField(null=True, help_text="By seat, what its goal is lowered by.")
    one_device = models.BooleanField(
        default=False, db_default=False, help_text="Its people pass one device between them."
    )
    series_id = models.UUIDField(null=True, help_text="Shared by the games of a series.")
    tournament = models.ForeignKey(
        "Tournament", models.PROTECT, null=True, related_name="+", db_index=False
    )
    pairing = models.ForeignKey(
        "Pairing", models.PROTECT, null=True, related_name="+", db_index=False
    )
    invite_code = models.CharField(max_length=32, null=True, blank=True, unique=True)
    idempotency_key = models.CharField(max_length=255, null=True)  # noqa: DJ001
    request_digest = models.CharField(max_length=64, blank=True)

    # Secret until the match has ended.
    arranged_deck = models.JSONField(null=True)
    seed = models.CharField(max_length=64, blank=True)
    snapshot = models.JSONField(null=True)
    # Here and not on the seats, so that a move follows them with no statement of its own.
    plans = models.JSONField(null=True, help_text="By seat. Each is secret to its own.")

    seed_hash = models.CharField(max_length=64, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(default=0, help_text="The number of log entries.")
    position_version = models.PositiveIntegerField(
        default=0, help_text="The last entry that changed the position. Older moves are stale."
    )
    revision = models.PositiveIntegerField(default=0, help_text="Counts every visible change.")
    end_reason = models.CharField(max_length=20, blank=True)
    places = models.JSONField(
        default=list, help_text="By seat, once finished: 1 won or drew, 2 lost, 3 had left."
    )
    aborted_by = models.PositiveSmallIntegerField(
        null=True, help_text="The seat that withdrew, declined or never moved."
    )
    decline_reason = models.CharField(max_length=20, blank=True, default="", db_default="")
    message_count = models.PositiveIntegerField(default=0, db_default=0)
    is_archived = models.BooleanField(
        default=False, db_default=False, help_text="It has ended, and has its archive entries."
    )
    next_checkpoint = models.PositiveIntegerField(
        default=ENTRIES_A_CHECKPOINT,
        db_default=ENTRIES_A_CHECKPOINT,
        help_text="The version of the first checkpoint that is not yet stored.",
    )
    annulled = models.BooleanField(default=False)
    rating_model = models.PositiveSmallIntegerField(
        default=2, db_default=2, help_text="The version of the rating model that rates it."
    )
    rematch = models.OneToOneField("self", models.PROTECT, null=True, related_name="rematch_of")
    rematch_score = models.JSONField(
        null=True, help_text="For a rematch: its place in the chain, and each seat's earlier wins."
    )
    series = models.JSONField(null=True, help_text="See `games.series`.")

    # Copied out of the snapshot, so that lists and sweeps can use an index.
    turn_user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
    bot_due_at = models.DateTimeField(null=True, help_text="Since when a built-in bot owes an act.")
    bot_woken_at = models.DateTimeField(null=True, help_text="When its task was last queued.")
    bot_claimed_at = models.DateTimeField(null=True, help_text="When a worker took that up.")
    order_due_at = models.DateTimeField(null=True, help_text="Since when an order or plan applies.")
    # Only 0.1.0 sets this. `games.ratings` turns any that it left into a `FollowUp`.
    rating_due_at = models.DateTimeField(null=True, help_text="Since when ratings lack its result.")
    expires_at = models.DateTimeField(null=True, help_text="Set while it waits for players.")

    banks = models.JSONField(
        default=list, help_text="Each seat's seconds when its clock last stopped."
    )
    clock_started_at = models.DateTimeField(null=True)
    reminder_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    grace_until = models.DateTimeField(null=True, help_text="No clock runs before then.")
    awaited_seats = models.JSONField(null=True, help_text="The grace ends once they have come.")

    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    started_at = models.DateTimeField(null=True)
    position_at = models.DateTimeField(null=True, help_text="When the position arose.")
    ended_at = models.DateTimeField(null=True)
    updated_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint(
                fields=["creator", "idempotency_key"], name="match_once_per_idempotency_key"
            ),
        ]
        indexes = [
            *(
                where_set("match", column)
                for column in (
                    "turn_user",
                    "bot_woken_at",
                    "order_due_at",
                    "deadline",
                    "reminder_at",
                    "rating_due_at",
                    "expires_at",
                    "series_id",
                )
            ),
            models.Index(
                fields=["created_at"],
                condition=Q(status="active", visibility="public"),
                name="match_live_and_public",
            ),
            models.Index(
                fields=["ended_at", "id"],
                condition=Q(status="finished", visibility="public"),
                name="match_public_results",
            ),
            models.Index(
                fields=["ruleset", "ended_at"], condition=Q(rated=True), name="match_rated_results"
            ),
            models.Index(
                fields=["creator"], condition=Q(is_archived=False), name="match_not_archived"
            ),
            models.Index(
                fields=["ended_at"],
                condition=Q(is_archived=False, ended_at__isnull=False),
                name="match_to_archive",
            ),
            models.Index(
                fields=["position_at"],
                condition=Q(version__gte=F("next_checkpoint")),
                name="match_to_checkpoint",
            ),
        ]

    def __str__(self) -> str:
        return str(self.id)

    def note_as_stored(self) -> None:
        self._stored = {name: vars(self)[name] for name in _column_names()}

    def changed_columns(self) -> list[str]:
        """Those assigned since `note_as_stored`. Replace a JSON value; never change it in place."""
        return [name for name, value in self._stored.items() if vars(self)[name] is not value]

    @cached_property
    def rules(self) -> AnyRules:
        return bound_rules(
            self.ruleset,
            self.ruleset_version,
            frozenset(self.options.items()),
            self.seat_count,
            self.deck_definition_id,
            tuple(self.handicap or ()),
        )

    @property
    def cards(self) -> Json | None:
        """The definition of its deck, for a game whose cards are data."""
        return self.deck_definition.content if self.deck_definition else None

    @cached_property
    def standing(self) -> Standing:
        """Only for a match that has been dealt."""
        return Standing.load(self.rules, self.snapshot)

    @cached_property
    def seat_list(self) -> "list[Seat]":
        return list(self.seats.select_related("user").order_by("number"))

    @property
    def users(self) -> list[User]:
        """By seat, once every seat is taken."""
        return [seat.user for seat in self.seat_list if seat.user]

    @property
    def winning_seats(self) -> list[int]:
        """Empty in a draw, or once the result is annulled."""
        if self.annulled or self.end_reason in DRAW_REASONS:
            return []
        return [seat for seat, place in enumerate(self.places) if place == 1]

    @property
    def is_dealt(self) -> bool:
        return self.started_at is not None

    @property
    def has_ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    @property
    def shown_revision(self) -> int:
        """Once it has ended, its players' renames count too, so that none need write to it."""
        users = (seat.user for seat in self.seat_list if seat.user and self.has_ended)
        return self.revision + sum(user.profile_changes for user in users)

    @property
    def has_record(self) -> bool:
        return self.has_ended and self.is_dealt

    @property
    def to_act(self) -> int | None:
        return self.rules.to_act(self.standing.state) if self.is_dealt else None

    @property
    def allotment(self) -> int:
        return allotment_of(self.clock)

    @property
    def is_fast(self) -> bool:
        return 0 < self.allotment < SHORTEST_SLOW_CLOCK

    @property
    def enforced_clock(self) -> dict[str, int] | None:
        """The clock that was chosen, or else what keeps a rated match from never ending."""
        return self.clock or ({"per_move": LONGEST_SILENCE} if self.rated else None)

    @property
    def is_rated_result(self) -> bool:
        return self.rated and self.status == Status.FINISHED

    @cached_property
    def shown_rating_changes(self) -> dict[str, int]:
        """By user id."""
        changes = self.rating_changes.all() if self.is_rated_result else ()
        return {str(change.user_id): change.shown_change for change in changes}

    @property
    def absent_seats(self) -> list[int]:
        """In a match that was given a grace, those that have yet to come, also after it."""
        return self.awaited_seats if self.awaited_seats and not self.has_ended else []

    def is_in_grace(self, moment: datetime) -> bool:
        return bool(self.absent_seats and self.grace_until and moment < self.grace_until)

    def is_paused_for(self, seat: "Seat") -> bool:
        is_slow = self.allotment >= SHORTEST_PAUSED_CLOCK if self.clock else self.rated
        return seat.vacation_until is not None and is_slow

    def seat_of(self, user: User | None) -> "Seat | None":
        """The user's seat, or the one that they are challenged to."""
        return next((seat for seat in self.seat_list if user and seat.user_id == user.id), None)


@cache
def _column_names() -> list[str]:
    return [field.attname for field in Match._meta.concrete_fields]
