from random import Random

import numpy as np
import pytest

from bots.strategies import Turn
from bots.strategies.appraisal import INSIGHTS
from bots.strategies.cuttle.batch import KNOWN_VARIANTS
from bots.strategies.cuttle.batch.legal import legal_moves, number_of
from bots.strategies.cuttle.batch.play import play
from bots.strategies.cuttle.batch.positions import PHASES, Positions
from bots.strategies.cuttle.engine_tables import CuttleEngineTables
from bots.strategies.cuttle.tables import CuttleTables
from games.rules.cuttle.legal import RESOLVE
from tests.games.rules.cuttle.game import Game
from tests.games.rules.playing import random_game, rules_of

RULESETS = ["cuttle", "cuttle-cards", "cuttle-traditional"]

# Random play seldom returns a card to a full hand.
NINTH_CARD_RETURNED = Game("0> hand 9C \n 1 hand AC 3C 4C 5C 6C 7C 8C TC | points 4D").play(
    "oneoff 9C 4D"
)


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
    if rules.variant.hand_limit == "always":
        states += [NINTH_CARD_RETURNED.state, rules.play(NINTH_CARD_RETURNED.state, RESOLVE)[0]]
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
    unreachable = {"five"} if not rules.variant.five_discards_first else set()
    unreachable |= {"hand_limit"} if rules.variant.hand_limit == "never" else set()
    assert {PHASES[each] for each in expected.phase} == set(PHASES) - unreachable


@pytest.mark.parametrize("queens_block", [True, False])
@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_network_is_shown_the_same_by_the_engine_and_by_the_copy(ruleset, queens_block):
    rules, rng = rules_of(ruleset, queen_blocks_counters=queens_block), Random(1)
    states = [state for _ in range(8) for state in slow_game(rules, rng)]
    fast, reads = INSIGHTS["cuttle"].tables(rules, states), np.arange(len(states)) % 3 == 0

    def sorted_prospects(tables):
        found = tables.read_by_actors(reads).prospects()
        return [column[np.lexsort((found.moves, found.tables))] for column in found]

    assert isinstance(fast, CuttleTables)
    by_engine = sorted_prospects(CuttleEngineTables(rules, states))
    for ours, engines in zip(sorted_prospects(fast), by_engine, strict=True):
        np.testing.assert_array_equal(ours, engines)


def test_the_tests_above_cover_every_variant_that_the_copy_claims():
    tested = {
        rules_of(each, queen_blocks_counters=b).variant for each in RULESETS for b in (True, False)
    }
    assert tested == KNOWN_VARIANTS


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
