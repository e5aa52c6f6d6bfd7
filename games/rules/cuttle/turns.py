"""How a turn ends, and how a game does."""

from functools import lru_cache

from games.rules.cuttle.cards import POINTS
from games.rules.cuttle.table import Table
from games.rules.cuttle.variant import HAND_LIMIT, Variant
from games.rules.values import MOVE_LIMIT, Cards, Outcome

PASSES_FOR_A_DRAW = 3


@lru_cache(maxsize=4096)
def score(points: Cards) -> int:
    return sum(map(POINTS.__getitem__, points))


def goal(variant: Variant, royals: Cards, seat: int = 0) -> int:
    return variant.goals_of(seat)["".join(royals).count("K") if royals else 0]


def end_turn(variant: Variant, table: Table) -> None:
    owner, rival = table.turn, 1 - table.turn
    if variant.hand_limit == "at_turn_end" and len(table.hands[owner]) > HAND_LIMIT:
        table.phase, table.actor = "hand_limit", owner
        return
    if table.frozen in table.hands[owner]:
        table.frozen = None
    table.turn = table.actor = rival
    overfull = variant.hand_limit == "always" and len(table.hands[rival]) > HAND_LIMIT
    table.phase = "hand_limit" if overfull else "main"


def outcome(variant: Variant, table: Table) -> Outcome | None:
    # One move can't bring both sides to their goals: only a 6 moves points both ways, and it
    # neither adds any nor lowers a goal.
    for seat in (0, 1):
        if score(table.points[seat]) >= goal(variant, table.royals[seat], seat):
            return Outcome((seat,), False, "goal")
    if table.passes == PASSES_FOR_A_DRAW:
        return Outcome.drawn("passes")
    if table.move_count >= MOVE_LIMIT:
        return Outcome.drawn("move_limit")
    return None
