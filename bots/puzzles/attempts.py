"""Plays a line in a puzzle. The rival defends, and holds whichever unseen cards suit it best."""

from functools import lru_cache
from itertools import pairwise
from random import Random

from bots.puzzles.collection import RULES, puzzles_by_id
from bots.strategies.cuttle.forced_wins import next_step
from bots.strategies.cuttle.race import Race
from bots.strategies.cuttle.solver import Position, Solver
from bots.strategies.lookahead import NO_SEARCH, look_ahead
from bots.strategies.turn import Turn
from games.rules.cuttle.state import State
from games.rules.practice import FAILED, PLAYING, SOLVED, Attempt
from games.rules.values import IllegalMove, Move
from games.rules.words import counted

LINES_KEPT = 1024


@lru_cache(maxsize=LINES_KEPT)
def attempt_at(puzzle_id: str, line: tuple[str, ...]) -> Attempt:
    """Cached, so that each move of a line is searched once."""
    puzzle = puzzles_by_id()[puzzle_id]
    if not line:
        state = puzzle.state()
        return Attempt(RULES, state.actor, state, message=_task(puzzle.turns))
    so_far = attempt_at(puzzle_id, line[:-1])
    if so_far.status == FAILED:
        return so_far
    return _Playout(so_far, puzzle.turns).answer(so_far.read(line[-1]))


def given_up(puzzle_id: str, line: tuple[str, ...]) -> Attempt:
    so_far = attempt_at(puzzle_id, line)
    if so_far.status != PLAYING:
        raise IllegalMove("This attempt is over, so it can't be given up.")
    return _Playout(so_far, puzzles_by_id()[puzzle_id].turns).show_win()


def _task(turns: int) -> str:
    return "Win this turn." if turns == 1 else f"Win in {turns} turns, whatever they do."


class _Playout:
    """Carries an attempt on, in step with the solver's position."""

    def __init__(self, attempt: Attempt, turns: int) -> None:
        self.attempt, self.turns = attempt, turns
        self.solver = Solver(RULES, attempt.seat)

    @property
    def state(self) -> State:
        state: State = self.attempt.state
        return state

    def answer(self, move: Move) -> Attempt:
        at = self._position()
        if not self.solver.wins_after(at, move):
            return self._refute(move)
        self._play_sent(at, *next_step(self.solver, at, [move]))
        while not self.state.outcome and self.state.actor != self.attempt.seat:
            self._play_best()
        if self.state.outcome:
            return self.attempt.ended(SOLVED, "Solved!")
        turns, is_own_turn = self._position().turns, self.state.turn == self.attempt.seat
        task = _task(turns) if is_own_turn or turns > 1 else "Win on your next turn."
        return self.attempt._replace(message=f"Right so far. {task}")

    def show_win(self) -> Attempt:
        first = len(self.attempt.steps)
        self.attempt = self.attempt._replace(sent=first)
        while not self.state.outcome:
            self._play_best()
        key_move = RULES.describe(*self.attempt.steps[first])
        return self.attempt.ended(FAILED, f"The winning move: {key_move}.")

    def _refute(self, move: Move) -> Attempt:
        seat, verdict = self.attempt.seat, f"“{RULES.describe(self.state, move)}” fails"
        self._play_sent(*self._spoiling([move]))
        defence = ""
        while not self.state.outcome and (self._position().turns or self.state.turn != seat):
            is_defending = self.state.actor != seat and self._position().turns > 0
            self._play(*self._spoiling(self._likeliest_moves()))
            if is_defending and not defence and self.attempt.steps[-1].move.cards:
                defence = f". They answer “{RULES.describe(*self.attempt.steps[-1])}”"
        if outcome := self.state.outcome:
            why = "it ends in a draw" if outcome.draw else "you lose"
        else:
            short = Race.in_view(RULES.view(self.state, seat), seat).i_need
            why = f"you end {counted(short, 'point')} short"
        return self.attempt.ended(FAILED, f"{verdict}{defence}{', and' if defence else ':'} {why}.")

    def _likeliest_moves(self) -> list[Move]:
        """The network's favourites first, and last the rival's with cards that it only may hold."""
        moves, chances = look_ahead(Turn.at(RULES, self.state, Random(0)), NO_SEARCH)
        ranked = sorted(moves, key=lambda move: -chances[moves.index(move)])
        return [*ranked, *self.solver.moves(self._position())]

    def _spoiling(self, moves: list[Move]) -> tuple[Position, Move, Position]:
        """The first of the moves that can end with no forced win, and in that way."""
        at, solver = self._position(), self.solver
        steps = ((move, after) for move in moves for after in solver.results(at, move))
        return at, *next(step for step in steps if not solver.wins(step[1]))

    def _play_best(self) -> None:
        at = self._position()
        self._play(at, *next_step(self.solver, at, self.solver.moves(at)))

    def _play(self, at: Position, move: Move, result: Position) -> None:
        self.attempt = self.attempt.after(move, self._dealt_for(at, move, result))

    def _play_sent(self, at: Position, move: Move, result: Position) -> None:
        self.attempt = self.attempt.after_sent(move, self._dealt_for(at, move, result))

    def _dealt_for(self, at: Position, move: Move, result: Position) -> State:
        return self.solver.dealt_for(at._replace(state=self.state), move, result)

    def _position(self) -> Position:
        seat = self.attempt.seat
        turns = [*(step.before.turn for step in self.attempt.steps), self.state.turn]
        used = sum(earlier == seat != later for earlier, later in pairwise(turns))
        return self.solver.position(RULES.view(self.state, seat), self.turns - used)
