"""Lists of matches."""

from datetime import timedelta

from django.db.models import (
    DateTimeField,
    Exists,
    F,
    OuterRef,
    Prefetch,
    Q,
    QuerySet,
    prefetch_related_objects,
)
from django.db.models.functions import Coalesce

from accounts.models import User
from games.models import (
    Match,
    Rivals,
    Seat,
    SeatStatus,
    Status,
)
from games.selectors.people import avoided_by

LIVE = (Status.WAITING, Status.ACTIVE)


def with_seats(matches: QuerySet[Match]) -> QuerySet[Match]:
    seats = Seat.objects.select_related("user").order_by("number")
    return matches.prefetch_related(Prefetch("seats", seats, to_attr="seat_list"))  # type: ignore[no-redef]


def prefetch_rating_changes(matches: list[Match]) -> None:
    prefetch_related_objects([each for each in matches if each.is_rated_result], "rating_changes")


def matches_of(user: User) -> QuerySet[Match]:
    """Where the user sits or is challenged, and the matches of bots that they have set up."""
    seated = Seat.objects.filter(user=user).values("match_id")
    created = Match.objects.filter(creator=user).values("id")
    return Match.objects.filter(id__in=seated.union(created, all=True))


def unarchived_matches_of(user: User) -> QuerySet[Match]:
    """Those of `matches_of` that are live or have just ended, found without reading the rest."""
    seated = Seat.objects.filter(user=user, is_archived=False).values("match_id")
    created = Match.objects.filter(creator=user, is_archived=False).values("id")
    return Match.objects.filter(id__in=seated.union(created, all=True))


def awaiting(user: User) -> QuerySet[Match]:
    """With an `urgency` to sort by: the deadline, and after all those, the longest wait."""
    after_all_deadlines = F("position_at") + timedelta(days=36_500)
    urgency = Coalesce("deadline", after_all_deadlines, output_field=DateTimeField())
    return Match.objects.filter(turn_user=user).annotate(urgency=urgency)


def turns_of(user: User) -> QuerySet[Match]:
    """Those of `awaiting` in which no order or plan is about to move, most urgent first.

    A match on one device waits for its whole table, and not for one of its players.
    """
    return awaiting(user).filter(order_due_at=None, one_device=False).order_by(F("urgency"), "id")


def challenges_to(user: User) -> QuerySet[Match]:
    seats = Seat.objects.filter(user=user, is_archived=False, status=SeatStatus.CHALLENGE)
    return Match.objects.filter(id__in=seats.values("match_id"), status=Status.WAITING)


def open_matches(user: User | None) -> QuerySet[Match]:
    """Those with an open seat, and with nobody whom the user avoids or who rules the user out."""
    seats = Seat.objects.filter(match=OuterRef("id"))
    waiting = Match.objects.filter(
        Exists(seats.filter(status=SeatStatus.OPEN)), expires_at__isnull=False
    )
    if user is None:
        return waiting
    unwilling = Q(user__in=avoided_by(user)) | Q(rivals=Rivals.ruling_out(user)) & ~Q(user=user)
    return waiting.exclude(Exists(seats.filter(unwilling)))
