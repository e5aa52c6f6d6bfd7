"""The levels that use the trained network."""

from bots.strategies.appraisal import INSIGHTS, Appraisal
from bots.strategies.lookahead import NO_SEARCH, Budget, look_ahead
from bots.strategies.turn import Turn
from games.rules.values import Move

MEDIUM_BLUR = 0.06
HARD_BUDGET = Budget(40, candidates=2, guesses_a_round=16)
EXPERT_BUDGET = Budget(900)
EXPERT_BUDGET_WHEN_TELLING = Budget(200)


def play_medium(turn: Turn) -> Move:
    """Can't tell close moves apart, but sees a win and a plain blunder."""
    appraisal = look_ahead(turn, NO_SEARCH)
    if appraisal.rows[appraisal.best] is None:
        return appraisal.moves[appraisal.best]
    top = max(appraisal.chances)
    blur = MEDIUM_BLUR * 4 * top * (1 - top)
    blurred = [chance + turn.rng.gauss(0, blur) for chance in appraisal.chances]
    return appraisal.moves[blurred.index(max(blurred))]


def play_hard(turn: Turn) -> Move:
    appraisal = look_ahead(turn, HARD_BUDGET)
    return appraisal.moves[appraisal.best]


def play_expert(turn: Turn) -> Move:
    appraisal = appraise_as_expert(turn)
    return appraisal.moves[appraisal.best]


def appraise_as_expert(turn: Turn) -> Appraisal:
    is_telling = INSIGHTS[turn.rules.game].is_telling(turn.view)
    return look_ahead(turn, EXPERT_BUDGET_WHEN_TELLING if is_telling else EXPERT_BUDGET)
