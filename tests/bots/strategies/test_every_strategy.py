from random import Random

import pytest

from bots.strategies import STRATEGIES, Turn
from games.rules.catalogue import CURRENT
from tests.games.rules.playing import random_game, rules_of

TABLES = [(each.id, seat_count) for each in CURRENT.values() for seat_count in each.seat_counts]


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize(("ruleset", "seat_count"), TABLES)
def test_a_strategy_makes_a_legal_move_that_its_turn_alone_decides(name, ruleset, seat_count):
    rules = rules_of(ruleset, seat_count)
    live_states = [state for seed in range(8) for state, move in random_game(rules, seed) if move]
    for state in live_states:
        first, again = (STRATEGIES[name](Turn.at(rules, state, Random(1))) for _ in range(2))
        assert first == again
        assert first in rules.legal_moves(state)


def test_random_tries_every_move():
    rules, rng = rules_of("cuttle"), Random(0)
    turn = Turn.at(rules, rules.start("seed"), rng)
    assert {STRATEGIES["random"](turn) for _ in range(500)} == set(turn.legal_moves)


@pytest.mark.parametrize(("ruleset", "seat_count"), TABLES)
def test_easy_never_misses_a_move_that_wins_on_the_spot(ruleset, seat_count):
    rules, rng = rules_of(ruleset, seat_count), Random(0)

    def wins(state, move):
        outcome = rules.outcome(rules.apply(state, move)[0])
        return outcome is not None and rules.to_act(state) in outcome.winners

    states = (state for seed in range(30) for state, _ in random_game(rules, seed))
    chances = [s for s in states if any(wins(s, move) for move in rules.legal_moves(s))]
    assert chances
    for state in chances:
        assert wins(state, STRATEGIES["easy"](Turn.at(rules, state, rng)))
