"""What a seat can do in a match that is being played."""

from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import User
from games.errors import StaleVersion
from games.models import Match, Source
from games.rules.referee import MOVE, Act
from games.selectors import first_move_after
from games.services.log import append, require_active
from games.services.revisions import lock_match, lock_own_match


class Played(NamedTuple):
    match: Match
    was_retry: bool


@transaction.atomic
def play_move(
    *,
    match_id: UUID,
    player: User | int,
    notation: str,
    version: int | None = None,
    source: Source = Source.PLAYER,
) -> Played:
    """Take a move from a user, or for a seat number. `version` is what its player looked at."""
    match, seat = _lock_for(match_id, player)
    act = Act(MOVE, seat, str(match.rules.parse_move(notation)))
    if version is not None and not match.position_version <= version <= match.version:
        landed = first_move_after(match, version)
        if landed and landed.act == act:
            return Played(match, was_retry=True)
        require_active(match)
        if version > match.version:
            raise StaleVersion(f"This match is only at version {match.version}.")
        raise StaleVersion
    append(match, act, source)
    return Played(match, was_retry=False)


@transaction.atomic
def declare(
    *, match_id: UUID, player: User | int, kind: str, source: Source = Source.PLAYER
) -> Match:
    """Resign, or offer, accept or decline a draw."""
    match, seat = _lock_for(match_id, player)
    append(match, Act(kind, seat), source)
    return match


def _lock_for(match_id: UUID, player: User | int) -> tuple[Match, int]:
    if isinstance(player, int):
        return lock_match(match_id), player
    match, seat = lock_own_match(match_id, player)
    return match, seat.number
