"""Quick pairing."""

from typing import NamedTuple

from django.db import transaction

from accounts.locks import Lock, hold_until_commit
from accounts.models import User
from accounts.services.users import lock_user
from games.models import Match, SeatStatus, Status
from games.selectors import open_matches
from games.services.creation import MatchRequest, create_match, drafted
from games.services.revisions import lock_match
from games.services.seating import take_seat

CANDIDATES = 20


class Pairing(NamedTuple):
    match: Match
    created: bool


@transaction.atomic
def pair(*, user: User, request: MatchRequest) -> Pairing:
    """Joins an open match on these terms, or opens one, or finds the one it opened."""
    # Two who ask at once must not each find nothing, and open a match apiece.
    hold_until_commit(Lock.PAIRING)
    user, wanted = lock_user(user), drafted(user, request)
    terms = ("ruleset", "ruleset_version", "seat_count", "rated", "deck_definition_id", "options")
    fitting = open_matches(user).filter(**{name: getattr(wanted, name) for name in terms})
    fitting = fitting.filter(**{"clock": wanted.clock} if wanted.clock else {"clock__isnull": True})
    fitting = fitting.exclude(seats__status__in=[SeatStatus.INVITE, SeatStatus.CHALLENGE])

    # By id, as everywhere that locks several matches.
    oldest = fitting.order_by("created_at").values_list("id", flat=True)[:CANDIDATES]
    already_waiting = None
    for match_id in sorted(oldest):
        match = lock_match(match_id)
        free = [seat for seat in match.seat_list if seat.status == SeatStatus.OPEN]
        if match.seat_of(user):
            already_waiting = already_waiting or match
        elif free and match.status == Status.WAITING:
            take_seat(match, free[0], user)
            return Pairing(match, created=False)
    if already_waiting:
        return Pairing(already_waiting, created=False)
    return Pairing(create_match(creator=user, request=request), created=True)
