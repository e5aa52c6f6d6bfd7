"""Giving and withdrawing a plan. `games.services.plans` follows it from move to move."""

from uuid import UUID

from django.db import transaction

from accounts.models import User
from cuttle_api.core.errors import BadField
from games.errors import NotWaiting, StaleVersion
from games.models import Match
from games.orders.services import reschedule
from games.rules.interface import AnyRules
from games.rules.referee import MOVE, OutOfGame
from games.rules.values import InvalidMove, Json
from games.selectors import first_move_after
from games.services.log import require_active
from games.services.plans import ANY, store_plan
from games.services.revisions import lock_own_match


@transaction.atomic
def set_plan(*, match_id: UUID, user: User, version: int, lines: list[list[Json]]) -> Match:
    """Only the notation is checked here. Whether a move will be legal can hang on hidden cards."""
    match, seat = lock_own_match(match_id, user)
    require_active(match)
    if seat.number not in match.rules.still_playing(match.standing.state):
        raise OutOfGame("You are out of this game.")
    checked = [_checked_line(match.rules, line, number) for number, line in enumerate(lines)]
    if not match.position_version <= version <= match.version:
        raise StaleVersion
    if match.to_act == seat.number:
        raise NotWaiting
    store_plan(match, seat.number, checked, first_move_of_others(match, seat.number))
    reschedule(match, seat)
    return match


@transaction.atomic
def clear_plan(*, match_id: UUID, user: User) -> None:
    match, seat = lock_own_match(match_id, user)
    store_plan(match, seat.number, [])
    reschedule(match, seat)


def first_move_of_others(match: Match, seat: int) -> str | None:
    """Since this seat's last. At a larger table, it may be made before the plan is."""
    own = match.moves.filter(kind=MOVE, seat=seat, version__lte=match.version).order_by("-version")
    first = first_move_after(match, own.values_list("version", flat=True).first() or 0)
    return first.notation if first else None


def _checked_line(rules: AnyRules, line: list[Json], line_number: int) -> list[Json]:
    checked = []
    for number, step in enumerate(line):
        canonical = {}
        for name, read in (("if", _condition), ("play", _move)):
            try:
                canonical[name] = read(rules, step[name])
            except InvalidMove as error:
                field = f"lines.{line_number}.{number}.{name}"
                raise BadField(field, str(error), InvalidMove.code) from None
        checked.append(canonical)
    return checked


def _move(rules: AnyRules, text: str) -> str:
    return str(rules.parse_move(text))


def _condition(rules: AnyRules, text: str) -> str:
    word = "".join(text.lower().replace("-", " ").split())
    return word if word == ANY or word in rules.words.deeds else _move(rules, text)
