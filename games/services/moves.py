"""What a seat can do in a match that is being played."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar
from uuid import UUID

from django.db import transaction

from accounts.models import User
from cuttle_api.core import clock
from cuttle_api.core.errors import BadField
from games.errors import StaleVersion
from games.models import Match, Source
from games.rules.referee import MOVE, Act
from games.selectors import first_move_after
from games.services.deadlines import give_time, is_late, time_out
from games.services.downtime import served_until
from games.services.log import append, require_active
from games.services.revisions import lock_match, lock_own_match

Result = TypeVar("Result")


class Played(NamedTuple):
    match: Match
    was_retry: bool


def play_move(
    *,
    match_id: UUID,
    player: User | int,
    notation: str,
    version: int | None = None,
    source: Source = Source.PLAYER,
) -> Played:
    """Take a move from a user, or for a seat number. `version` is what its player looked at."""

    def play(match: Match, seat: int) -> Played:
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

    return _with_deadline_check(match_id, player, play)


def declare(
    *, match_id: UUID, player: User | int, kind: str, source: Source = Source.PLAYER
) -> Match:
    """Resign, or offer, accept or decline a draw."""

    def act(match: Match, seat: int) -> Match:
        append(match, Act(kind, seat), source)
        return match

    return _with_deadline_check(match_id, player, act)


def give_rival_time(*, match_id: UUID, user: User, seconds: int, seat: int | None = None) -> Match:
    def give(match: Match, giver: int) -> Match:
        teams = match.rules.teams
        rivals = [number for number, team in enumerate(teams) if team != teams[giver]]
        rival = rivals[0] if seat is None and len(rivals) == 1 else seat
        if rival is None or rival not in rivals:
            raise BadField("seat", "Name the seat of a rival.")
        give_time(match, rival, seconds, giver=giver)
        return match

    return _with_deadline_check(match_id, user, give)


def _with_deadline_check(
    match_id: UUID, player: User | int, act: Callable[[Match, int], Result]
) -> Result:
    """A missed deadline is enforced first, and stays so if the act is then refused."""
    while True:
        with transaction.atomic():
            if isinstance(player, int):
                # Only a web process knows that no downtime is waiting to be credited.
                return act(lock_match(match_id), player)
            match, seat = lock_own_match(match_id, player)
            if not _is_too_late_for(match, seat.number):
                return act(match, seat.number)
            time_out(match)


def _is_too_late_for(match: Match, seat: int) -> bool:
    if not is_late(match, clock.arrived_at()):
        return False
    # A rival's request must not overtake a move that arrived in time and is still waiting.
    return seat == match.to_act or is_late(match, served_until() or clock.now())
