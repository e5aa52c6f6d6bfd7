"""Stopping a match between built-in bots, in which its creator has no seat to resign."""

from uuid import UUID

from django.db import transaction

from accounts.models import User
from games.errors import CannotAbort, NoSuchMatch
from games.models import Match, Source, Status
from games.rules.referee import ABORT, Act
from games.selectors import may_see
from games.services.log import append
from games.services.revisions import lock_match

_STOP = Act(ABORT, None, details={"by_creator": 1})


@transaction.atomic
def abort_bot_match(*, match_id: UUID, user: User) -> Match:
    match = lock_match(match_id)
    if not may_see(user, match):
        raise NoSuchMatch
    if match.creator_id != user.id or match.seat_of(user):
        raise CannotAbort
    append(match, _STOP, Source.PLAYER)
    return match


def abort_bot_matches_of(user: User, source: Source) -> None:
    act = _STOP if source == Source.PLAYER else Act(ABORT, None)
    running = Match.objects.filter(creator=user, status=Status.ACTIVE).exclude(seats__user=user)
    for match_id in list(running.order_by("id").values_list("id", flat=True)):
        if not (match := lock_match(match_id)).has_ended:
            append(match, act, source)
