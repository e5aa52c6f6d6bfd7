"""Lines played in the shipped puzzles, checked on the engine."""

from random import Random

import pytest

from bots.puzzles.attempts import attempt_at, given_up
from bots.puzzles.collection import RULES, shipped_puzzles
from bots.strategies.cuttle.solver import Solver
from games.rules.cuttle.cards import DECK
from tests.support import plain_search

SAMPLE = shipped_puzzles()[::25]


def own_turns_in(puzzle, attempt):
    """Checks that the steps are one legal game, as far as the player can tell."""
    state, turns = puzzle.state(), 0
    for before, move in attempt.steps:
        assert RULES.view(before, attempt.seat) == RULES.view(state, attempt.seat)
        assert sorted(RULES.words.places(before)) == sorted(DECK)
        turns += before.phase == "main" and before.turn == attempt.seat
        state, _ = RULES.apply(before, move)
    assert state == attempt.state
    return turns


def has_won(attempt):
    return bool(attempt.state.outcome) and attempt.seat in attempt.state.outcome.winners


def test_every_solution_is_accepted_and_the_rival_holds_out_to_the_last_turn():
    for puzzle in SAMPLE:
        for solution in puzzle.solutions:
            line = (solution,)
            while (attempt := attempt_at(puzzle.id, line)).status == "playing":
                line += (str(given_up(puzzle.id, line).steps[len(attempt.steps)].move),)
            assert (attempt.status, has_won(attempt)) == ("solved", True)
            assert own_turns_in(puzzle, attempt) == puzzle.turns


def test_any_other_move_fails_and_is_refuted_to_the_end():
    for puzzle in SAMPLE:
        wrong = sorted({*map(str, RULES.legal_moves(puzzle.state()))} - {*puzzle.solutions})
        for move in Random(0).sample(wrong, 2):
            attempt = attempt_at(puzzle.id, (move,))
            assert (attempt.status, attempt.sent, has_won(attempt)) == ("failed", 1, False)
            assert own_turns_in(puzzle, attempt) == puzzle.turns or attempt.state.outcome


def test_later_moves_are_judged_as_a_plain_search_judges_them():
    endgames = [p for p in shipped_puzzles() if p.turns == 2 and "endgame" in p.themes][:8]
    judged = set()
    for puzzle in endgames:
        line = (puzzle.solutions[0],)
        attempt = attempt_at(puzzle.id, line)
        turns = 1 if attempt.state.phase == "main" or attempt.state.turn != attempt.seat else 2
        wins = plain_search.winning_moves(RULES, attempt.state, turns)
        for move in RULES.legal_moves(attempt.state):
            is_accepted = attempt_at(puzzle.id, (*line, str(move))).status != "failed"
            assert is_accepted == (move in wins)
            judged.add(is_accepted)
    assert judged == {True, False}


def test_a_move_that_wins_only_on_the_real_deal_fails():
    for puzzle in shipped_puzzles():
        state = puzzle.state()
        if puzzle.turns == 1 and state.deck:
            solver = Solver(RULES, state.actor)
            as_dealt = solver.position(RULES.view(state, state.actor), 1)
            lucky = {*map(str, solver.winning_moves(as_dealt._replace(state=state, unseen=())))}
            if lucky := sorted(lucky - {*puzzle.solutions}):
                assert attempt_at(puzzle.id, (lucky[0],)).status == "failed"
                return
    pytest.fail("No puzzle has such a move.")
