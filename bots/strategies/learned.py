"""The levels that use the trained network."""

from functools import cache
from typing import NamedTuple

from bots.strategies.appraisal import INSIGHTS
from bots.strategies.lookahead import NO_SEARCH, Appraisal, Budget, look_ahead
from bots.strategies.proofs import prover_for
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.scuttle.cards import Card, cards_of
from games.rules.scuttle.deck_files import standard_deck
from games.rules.scuttle.rules import ScuttleRules
from games.rules.values import Move

MEDIUM_BLUR = 0.06


class Budgets(NamedTuple):
    hard: Budget
    expert: Budget
    expert_when_telling: Budget
    """Where its timing would leak its hand, and so it must answer within a fixed delay."""
    analysis: Budget | None = None
    """In place of `expert`, where that costs too much for every move of a match."""


# Scuttle!'s afterstates come from the engine, and each costs about ten on Cuttle's fast path.
BUDGETS = {
    "cuttle": Budgets(
        hard=Budget(1, 2, 32),
        expert=Budget(48_000, 7, 40, 4),
        expert_when_telling=Budget(1, 2, 64, 2),
        analysis=Budget(24_000, 5, 40, 3),
    ),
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
    budgets = _budgets_for(turn)
    appraisal = look_ahead(turn, NO_SEARCH if budgets.expert == NO_SEARCH else budgets.hard)
    return appraisal.moves[appraisal.best]


def play_expert(turn: Turn) -> Move:
    appraisal = _appraise(turn, None, _budgets_for(turn).expert)
    return appraisal.moves[appraisal.best]


def appraise_as_expert(turn: Turn, wins: dict[Move, int] | None = None) -> Appraisal:
    """For the analysis. `wins` are the forced ones, if they have been looked for already."""
    budgets = _budgets_for(turn)
    return _appraise(turn, wins, budgets.analysis or budgets.expert)


def appraise_quickly(turn: Turn) -> Appraisal:
    """By the expert's network, with no search."""
    return look_ahead(turn, NO_SEARCH, _experts_network(turn.rules))


def _appraise(turn: Turn, wins: dict[Move, int] | None, budget: Budget) -> Appraisal:
    if wins is None:
        wins = prover_for(turn).forced_wins(turn, False)
    if wins:
        return look_ahead(turn, NO_SEARCH).with_wins(wins)
    return look_ahead(turn, budget, _experts_network(turn.rules))


def _experts_network(rules: AnyRules) -> str | None:
    """One that has trained on a single table plays only at that table."""
    is_standard = isinstance(rules, ScuttleRules) and rules.setup.cards == _standard_cards()
    return "scuttle-duel" if is_standard and len(rules.teams) == 2 else None


@cache
def _standard_cards() -> dict[str, Card]:
    return cards_of(standard_deck())


def _budgets_for(turn: Turn) -> Budgets:
    game = turn.rules.game
    insight, budgets = INSIGHTS[game], BUDGETS[game]
    if game == "cuttle" and not insight.has_fast_path(turn.rules):
        budgets = _CUTTLE_ON_THE_ENGINE
    if insight.timing_leaks_hand(turn.view):
        return budgets._replace(expert=budgets.expert_when_telling, analysis=None)
    return budgets
