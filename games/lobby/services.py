"""Quick pairing."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import Exists, OuterRef, Q

from accounts.models import BOT_KINDS, User
from accounts.services.locking import lock_active_user
from cuttle_api.core.locks import Lock, advisory_lock
from games.models import Match, Rivals, Seat, SeatStatus, Status
from games.selectors import open_matches
from games.services.creation import MatchRequest, create_match, drafted
from games.services.revisions import lock_match
from games.services.seating import back_out, take_seat

CANDIDATES = 20


class Pairing(NamedTuple):
    match: Match
    created: bool


@transaction.atomic
def pair(*, user: User, request: MatchRequest, rivals: str, any_visibility: bool) -> Pairing:
    """Joins an open match on these terms, or opens one, or finds the one it opened."""
    # Or two who ask at once would both find nothing, and open a match each.
    advisory_lock(Lock.PAIRING)
    user, wanted = lock_active_user(user), drafted(user, request)
    terms = ("ruleset", "ruleset_version", "seat_count", "rated", "deck_definition_id", "options")
    fitting = open_matches(user).filter(**{name: getattr(wanted, name) for name in terms})
    fitting = fitting.filter(**{"clock": wanted.clock} if wanted.clock else {"clock__isnull": True})
    fitting = fitting.filter(best_of=1, handicap__isnull=True).exclude(
        seats__status__in=[SeatStatus.INVITE, SeatStatus.CHALLENGE]
    )
    if not any_visibility:
        fitting = fitting.filter(visibility=wanted.visibility)
    if rivals != Rivals.ANYONE:
        others = Seat.objects.filter(match=OuterRef("id"), user__isnull=False).exclude(user=user)
        are_bots = Q(user__kind__in=BOT_KINDS)
        fitting = fitting.exclude(
            Exists(others.filter(are_bots if rivals == Rivals.PEOPLE else ~are_bots))
        )

    # By id, as everywhere that locks several matches.
    oldest = fitting.order_by("created_at").values_list("id", flat=True)[:CANDIDATES]
    already_waiting = None
    for match_id in sorted(oldest):
        match = lock_match(match_id)
        free = [seat for seat in match.seat_list if seat.status == SeatStatus.OPEN]
        if match.seat_of(user):
            already_waiting = already_waiting or match
        elif free and match.status == Status.WAITING:
            free[0].by_pairing, free[0].rivals = True, rivals
            take_seat(match, free[0], user)
            return Pairing(match, created=False)
    match = already_waiting or create_match(creator=user, request=request)
    match.seats.filter(user=user).update(by_pairing=True, rivals=rivals)
    return Pairing(match, created=not already_waiting)


def withdraw_fast_pairings(people: list[User], starting: Match, *, skip_locked: bool) -> None:
    """A person can play only one fast match at a time."""
    seats = Seat.objects.filter(user__in=people, by_pairing=True, match__expires_at__isnull=False)
    # Its own row still says that it waits, until its transaction saves it.
    seats = seats.exclude(match=starting)
    waiting = Match.objects.filter(id__in=seats.values("match_id")).only("clock").order_by("id")
    for match_id in [each.id for each in waiting if each.is_fast]:
        with transaction.atomic():
            row = Match.objects.filter(id=match_id).select_for_update(
                no_key=True, skip_locked=skip_locked
            )
            if not row.values_list("id"):
                continue
            match = lock_match(match_id)
            for seat in match.seat_list:
                if match.status == Status.WAITING and seat.by_pairing and seat.user in people:
                    back_out(match, seat)
