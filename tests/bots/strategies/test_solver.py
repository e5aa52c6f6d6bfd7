"""Forced wins in Cuttle."""

from itertools import islice
from random import Random

import pytest

from bots.strategies import STRATEGIES, Turn
from bots.strategies.cuttle.forced_wins import forced_wins, winning_line
from bots.strategies.cuttle.solver import OutOfBudget, Solver
from games.rules.cuttle.cards import pile
from tests.games.rules.cuttle.diagram import parse
from tests.games.rules.cuttle.game import in_every_ruleset
from tests.games.rules.playing import random_game, rules_of
from tests.support import plain_search

RULES = rules_of("cuttle")
# The queen keeps their jack off, and then the 10 can't be stopped.
QUEEN_FIRST = """
    0> hand QC TC | points TS 5S
    1  hand JH 3D
    scrap ...
"""


def turn_at(diagram):
    return Turn.at(RULES, parse(diagram), Random(0))


def wins(diagram, **more):
    return {str(move): turns for move, turns in forced_wins(turn_at(diagram), **more).items()}


def small_positions(rules, rng):
    """From random games near a goal, with few enough cards left for a plain search."""
    for seed in range(10_000):
        states = [state for state, move in random_game(rules, seed) if move]
        state = rng.choice(states[-12:])
        if state.face_up or state.frozen:
            continue
        hands = tuple(pile(rng.sample(hand, min(len(hand), 2))) for hand in state.hands)
        deck = state.deck[: rng.randint(state.phase == "counter", 2)]
        left_out = {*state.hands[0], *state.hands[1], *state.deck} - {*hands[0], *hands[1], *deck}
        scrap = pile((*state.scrap, *left_out))
        yield state._replace(hands=hands, deck=deck, scrap=scrap, shown=(), glimpsed=())


@in_every_ruleset
def test_it_agrees_with_a_plain_search_over_every_deal(ruleset):
    rules, won_unseen = rules_of(ruleset), 0
    for state in islice(small_positions(rules, Random(0)), 60):
        for turns in (1, 2):
            solver = Solver(rules, state.actor)
            at = solver.position(rules.view(state, state.actor), turns)
            found = set(solver.winning_moves(at))
            assert found == plain_search.winning_moves(rules, state, turns), (state, turns)
            won_unseen += bool(found and at.unseen and turns == 2)
    assert won_unseen >= 3


def test_a_win_must_hold_against_every_card_that_they_may_have():
    table = "0> hand 2C | points TS 5S \n 1 hand 4D | points 9C+JH"
    assert wins(f"{table} \n deck 3D 3H \n scrap ...") == {"oneoff 2C JH": 1}
    assert wins(f"{table} \n deck 3D 2H \n scrap ...") == {}


def test_a_win_must_hold_for_every_card_that_may_be_turned_over():
    table = "0> hand 7C | points TS 5S \n 1"
    assert wins(f"{table} \n deck 8D 9D \n scrap ...")["oneoff 7C"] == 1
    assert wins(f"{table} \n deck 8D 4D \n scrap ...") == {"points 7C": 1}


def test_the_quickest_wins_come_alone_unless_the_slower_are_asked_for():
    assert wins(QUEEN_FIRST) == {"points TC": 1}
    assert wins(QUEEN_FIRST, slower_too=True) == {"points TC": 1, "royal QC": 2}


def test_a_search_that_runs_out_proves_nothing():
    solver = Solver(RULES, 0, budget=3)
    with pytest.raises(OutOfBudget):
        list(solver.winning_moves(solver.position(turn_at(QUEEN_FIRST).view, 2)))


def test_a_line_ends_in_the_win_against_the_longest_defence():
    position = "0> hand 2C 2D | points TS 5S \n 1 hand 2H | points 9C+JH \n scrap ..."
    line = winning_line(turn_at(position), RULES.parse_move("oneoff 2C JH"), 1)
    assert [(ply.seat, ply.text) for ply in line] == [
        (0, "Play 2♣ to scrap J♥"),
        (1, "Counter with 2♥"),
        (0, "Counter with 2♦"),
        (1, "Let 2♣ resolve"),
    ]


def test_expert_plays_every_forced_win_to_its_end_against_any_defence():
    rng, played = Random(1), 0
    for state in islice(small_positions(RULES, rng), 150):
        seat, found = state.actor, forced_wins(Turn.at(RULES, state, rng))
        if 2 in found.values():
            played += 1
            while not state.outcome:
                level = "expert" if state.actor == seat else "medium"
                state = RULES.play(state, STRATEGIES[level](Turn.at(RULES, state, rng)))[0]
            assert state.outcome.winners == (seat,)
    assert played >= 3
