from random import Random

import numpy as np
import pytest

from bots.strategies import Turn
from bots.strategies.appraisal import INSIGHTS
from bots.strategies.cuttle.batch.legal import legal_moves, number_of
from bots.strategies.cuttle.batch.play import play
from bots.strategies.cuttle.batch.positions import PHASES, Positions
from games.rules.catalogue import CURRENT
from tests.games.rules.playing import random_game, rules_of

RULESETS = [each.id for each in CURRENT.values() if each.game == "cuttle"]


def slow_game(rules, rng):
    """Points are rare in it, so that hands fill, jacks pile up and the deck runs out."""
    state, love_of_drawing = rules.start(str(rng.random())), rng.choice([1, 4, 30])
    weights = {"points": 0.25, "royal": 0.4, "jack": 3, "draw": love_of_drawing}
    while moves := rules.legal_moves(state):
        yield state
        [move] = rng.choices(moves, [weights.get(move.kind, 1) for move in moves])
        state, _ = rules.play(state, move)


@pytest.mark.parametrize("queens_block", [True, False])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_it_has_the_engines_moves_and_each_leads_to_the_engines_position(ruleset, queens_block):
    rules, rng = rules_of(ruleset, queen_blocks_counters=queens_block), Random(0)
    states = [state for _ in range(25) for state in slow_game(rules, rng)]
    legal = [(n, move) for n, state in enumerate(states) for move in rules.legal_moves(state)]
    games, moves = np.array([(n, number_of(move)) for n, move in legal]).T
    positions = Positions.of(rules.variant, states)

    found = zip(*legal_moves(positions), strict=True)
    assert sorted(found) == sorted(zip(games, moves, strict=True))
    positions = positions.copies(games)
    play(positions, moves)

    expected = Positions.of(rules.variant, [rules.play(states[n], move)[0] for n, move in legal])
    assert np.array_equal(positions.data[:-1], expected.data[:-1])
    assert np.array_equal(positions.orders[positions.top], expected.orders[expected.top])
    assert len(set(expected.phase)) >= len(PHASES) - 2


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_guess_moves_only_the_unseen_cards_and_follows_the_beliefs(ruleset):
    rules, insight = rules_of(ruleset), INSIGHTS["cuttle"]
    sure_of_kings = np.array([0] * 12 + [30], np.float32)
    for state in [state for state, move in random_game(rules, 1) if move]:
        real = insight.tables(rules, [state]).prospects()
        guesses = insight.guesses(Turn.at(rules, state, Random(0)), sure_of_kings, 3)
        shown = insight.features(guesses.copies([0, 2]).prospects().rows)
        assert np.array_equal(shown, np.tile(insight.features(real.rows), (2, 1)))

    start = rules.start("seed")
    guesses = insight.guesses(Turn.at(rules, start, Random(0)), sure_of_kings, 20).positions
    unseen_kings = 4 - sum(card[0] == "K" for card in start.hands[0])
    assert set(np.bitwise_count(guesses.hands[1] >> 48)) == {unseen_kings}
    assert len(set(guesses.hands[1])) > 10
    assert list(guesses.seen[:2]) == [0, guesses.hands[0, 0]]
