"""The levels that use the trained network."""

from typing import NamedTuple

from bots.strategies.appraisal import INSIGHTS
from bots.strategies.lookahead import NO_SEARCH, Appraisal, Budget, look_ahead
from bots.strategies.proofs import prover_for
from bots.strategies.turn import Turn
from games.rules.values import Move

MEDIUM_BLUR = 0.06


class Budgets(NamedTuple):
    hard: Budget
    expert: Budget
    expert_when_telling: Budget
    """Where its timing would leak its hand, and so it must answer within a fixed delay."""


# Scuttle!'s afterstates come from the engine, and each costs about ten on Cuttle's fast path.
BUDGETS = {
    "cuttle": Budgets(Budget(1, 2, 32), Budget(24_000, 5, 40, 3), Budget(1, 2, 64, 2)),
    "scuttle": Budgets(Budget(1, 2, 12), Budget(4_000), NO_SEARCH),
}
_CUTTLE_ON_THE_ENGINE = Budgets(Budget(1, 2, 12), Budget(4_000, 4, 12, 2), Budget(1, 2, 12))


def play_medium(turn: Turn) -> Move:
    """Adds noise to the network's values, so it confuses close moves but never misses a win."""
    appraisal = look_ahead(turn, NO_SEARCH)
    top = max(appraisal.chances)
    noise = MEDIUM_BLUR * 4 * top * (1 - top)
    noisy = [chance + turn.rng.gauss(0, noise) for chance in appraisal.chances]
    return appraisal.moves[noisy.index(max(noisy))]


def play_hard(turn: Turn) -> Move:
    must_hurry, budgets = INSIGHTS[turn.rules.game].timing_leaks_hand(turn.view), _budgets_for(turn)
    may_search = not must_hurry or budgets.expert_when_telling != NO_SEARCH
    appraisal = look_ahead(turn, budgets.hard if may_search else NO_SEARCH)
    return appraisal.moves[appraisal.best]


def play_expert(turn: Turn) -> Move:
    appraisal = appraise_as_expert(turn)
    return appraisal.moves[appraisal.best]


def appraise_as_expert(turn: Turn, wins: dict[Move, int] | None = None) -> Appraisal:
    """`wins` are the forced ones, if they have been looked for already."""
    if wins := prover_for(turn).forced_wins(turn, False) if wins is None else wins:
        return look_ahead(turn, NO_SEARCH).with_wins(wins)
    must_hurry, budgets = INSIGHTS[turn.rules.game].timing_leaks_hand(turn.view), _budgets_for(turn)
    return look_ahead(turn, budgets.expert_when_telling if must_hurry else budgets.expert)


def _budgets_for(turn: Turn) -> Budgets:
    game = turn.rules.game
    if game == "cuttle" and not INSIGHTS[game].has_fast_path(turn.rules):
        return _CUTTLE_ON_THE_ENGINE
    return BUDGETS[game]
