"""Rules that the NumPy copy has never heard of need only the engine."""

from random import Random

import numpy as np
import pytest

from bots.strategies import STRATEGIES, Turn
from bots.strategies.appraisal import INSIGHTS
from bots.strategies.cuttle import batch
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.variant import Variant
from games.rules.values import Move, Outcome
from tests.games.rules.cuttle.diagram import parse
from tests.games.rules.playing import random_game, rules_of

LEVELS = ["medium", "hard", "expert"]
DECLARE = Move("declare")


class WithADeclaration(CuttleRules):
    """A new kind of move: whoever has a queen in play may declare a win."""

    def legal_moves(self, state):
        has_queen = state.phase == "main" and "Q" in "".join(state.royals[state.actor])
        return [*super().legal_moves(state), *[DECLARE] * has_queen]

    def play(self, state, move):
        if move == DECLARE:
            return self.end(state, Outcome((state.actor,), False, "goal")), []
        return super().play(state, move)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_finds_a_win_that_only_the_new_rules_have(level):
    def choice(rules, diagram):
        return str(STRATEGIES[level](Turn.at(rules, parse(diagram), Random(0))))

    declaring, short = WithADeclaration(Variant()), CuttleRules(Variant(goals=(9, 7, 5, 3, 0)))
    assert choice(declaring, "0> hand 9C 4D | royals QH \n 1 hand 4H 5D") == "declare"
    assert choice(short, "0> hand 9C 4D 5S QD \n 1 hand 4H 5D") == "points 9C"


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_plays_a_new_variant_to_the_end_without_the_copy(level, monkeypatch):
    monkeypatch.delattr("bots.strategies.cuttle.batch.play.play")
    rules, rng = (
        CuttleRules(Variant(five_draws=4, seven_shows=3, hand_limit="at_turn_end")),
        Random(0),
    )
    state = rules.start("seed")
    while (seat := rules.to_act(state)) is not None:
        move = STRATEGIES[(level, "random")[seat]](Turn.at(rules, state, rng))
        state, _ = rules.apply(state, move)
    assert rules.outcome(state).winners == (0,)


def test_both_paths_draw_the_same_determinizations(monkeypatch):
    rules, insight = rules_of("cuttle-cards"), INSIGHTS["cuttle"]
    beliefs = np.linspace(-1, 1, 13, dtype=np.float32)

    def rows(state):
        found = insight.guesses(Turn.at(rules, state, Random(0)), beliefs, 4).prospects()
        return found.rows[np.lexsort((found.moves, found.tables))]

    states = [state for state, move in random_game(rules, 1) if move]
    fast = list(map(rows, states))
    monkeypatch.setattr(batch, "KNOWN_VARIANTS", ())
    for state, expected in zip(states, fast, strict=True):
        np.testing.assert_array_equal(rows(state), expected)
