import uuid
from functools import cache, cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.models.deck import DeckDefinition, bound_rules
from games.rules.interface import AnyRules
from games.rules.referee import Standing

if TYPE_CHECKING:
    from games.models.seat import Seat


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
    invite_code = models.CharField(max_length=32, null=True, blank=True, unique=True)
    idempotency_key = models.CharField(max_length=255, null=True)  # noqa: DJ001
    request_digest = models.CharField(max_length=64, blank=True)

    # Secret until the match has ended.
    arranged_deck = models.JSONField(null=True)
    seed = models.CharField(max_length=64, blank=True)
    snapshot = models.JSONField(null=True)

    seed_hash = models.CharField(max_length=64, blank=True)
    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    version = models.PositiveIntegerField(default=0, help_text="The number of log entries.")
    position_version = models.PositiveIntegerField(
        default=0, help_text="The last entry that changed the position. Older moves are stale."
    )
    revision = models.PositiveIntegerField(default=0, help_text="Counts every visible change.")
    end_reason = models.CharField(max_length=20, blank=True)
    annulled = models.BooleanField(default=False)
    rematch = models.OneToOneField("self", models.PROTECT, null=True, related_name="rematch_of")

    # Copied out of the snapshot, so that lists and sweeps can use an index.
    turn_user = models.ForeignKey(User, models.PROTECT, null=True, related_name="+", db_index=False)
    bot_due_at = models.DateTimeField(null=True, help_text="Since when a built-in bot owes an act.")
    bot_woken_at = models.DateTimeField(null=True, help_text="When its task was last queued.")

    created_at = models.DateTimeField(default=timezone.now)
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
            models.Index(
                fields=["turn_user"], condition=Q(turn_user__isnull=False), name="match_turn_user"
            ),
            models.Index(
                fields=["bot_woken_at"],
                condition=Q(bot_woken_at__isnull=False),
                name="match_bot_woken_at",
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
        options = frozenset(self.options.items())
        return bound_rules(
            self.ruleset, self.ruleset_version, options, self.seat_count, self.deck_definition_id
        )

    @cached_property
    def standing(self) -> Standing:
        """Only for a match that has been dealt."""
        return Standing.load(self.rules, self.snapshot)

    @cached_property
    def seat_list(self) -> "list[Seat]":
        return list(self.seats.select_related("user").order_by("number"))

    @property
    def is_dealt(self) -> bool:
        return self.started_at is not None

    @property
    def has_ended(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABORTED)

    def seat_of(self, user: User | None) -> "Seat | None":
        """The user's seat, or the one that they are challenged to."""
        return next((seat for seat in self.seat_list if user and seat.user_id == user.id), None)


@cache
def _column_names() -> list[str]:
    return [field.attname for field in Match._meta.concrete_fields]
