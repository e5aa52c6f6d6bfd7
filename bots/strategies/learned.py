"""The levels that use the trained network."""

from typing import NamedTuple

from bots.strategies.appraisal import INSIGHTS
from bots.strategies.lookahead import NO_SEARCH, Appraisal, Budget, look_ahead
from bots.strategies.turn import Turn
from games.rules.values import Move

MEDIUM_BLUR = 0.06


class Budgets(NamedTuple):
    hard: Budget
    expert: Budget
    expert_when_telling: Budget


# Scuttle!'s prospects are made one by one, and each costs about ten of Cuttle's.
BUDGETS = {
    "cuttle": Budgets(Budget(1, 2, 32), Budget(24_000, 5, 40, 3), Budget(1, 2, 64, 2)),
    "scuttle": Budgets(Budget(1, 2, 12), Budget(4_000), NO_SEARCH),
}


def play_medium(turn: Turn) -> Move:
    """Can't tell close moves apart, but sees a win and a plain blunder."""
    appraisal = look_ahead(turn, NO_SEARCH)
    top = max(appraisal.chances)
    blur = MEDIUM_BLUR * 4 * top * (1 - top)
    blurred = [chance + turn.rng.gauss(0, blur) for chance in appraisal.chances]
    return appraisal.moves[blurred.index(max(blurred))]


def play_hard(turn: Turn) -> Move:
    appraisal = look_ahead(turn, BUDGETS[turn.rules.game].hard)
    return appraisal.moves[appraisal.best]


def play_expert(turn: Turn) -> Move:
    appraisal = appraise_as_expert(turn)
    return appraisal.moves[appraisal.best]


def appraise_as_expert(turn: Turn) -> Appraisal:
    is_telling = INSIGHTS[turn.rules.game].is_telling(turn.view)
    budgets = BUDGETS[turn.rules.game]
    return look_ahead(turn, budgets.expert_when_telling if is_telling else budgets.expert)
