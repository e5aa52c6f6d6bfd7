"""How far the solver looks in play, and the line by which a win is shown."""

from collections.abc import Iterator
from contextlib import suppress
from typing import cast

from bots.strategies.cuttle.solver import OutOfBudget, Position, Solver
from bots.strategies.insight import Ply
from bots.strategies.turn import Turn
from games.rules.cuttle.rules import CuttleRules
from games.rules.values import Move

BUDGETS_WITH_THE_HAND_KNOWN = (1_000, 200_000, 5_000)
"""By turns, from one: the moves that a search may try. The second is far above what it needs."""
BUDGETS_OTHERWISE = (1_000, 2_000)
LINE_BUDGET = 200_000


def solver_for(turn: Turn) -> Solver:
    return Solver(cast(CuttleRules, turn.rules), turn.seat, deadline=turn.deadline)


def forced_wins(turn: Turn, slower_too: bool = False) -> dict[Move, int]:
    """Each move that is proved to win soonest, with the seat's own turns that it takes."""
    solver, found = solver_for(turn), dict[Move, int]()
    start = solver.position(turn.view, 0)
    is_known = not solver.blanks(start)
    with suppress(OutOfBudget):
        for turns, budget in enumerate(
            BUDGETS_WITH_THE_HAND_KNOWN if is_known else BUDGETS_OTHERWISE, start=1
        ):
            solver.budget = solver.tried + budget
            for move in solver.winning_moves(start._replace(turns=turns)):
                found.setdefault(move, turns)
            if found and not slower_too:
                break
    return found


def winning_line(turn: Turn, move: Move, turns: int) -> list[Ply]:
    """After a move that wins by force, with the rival holding out for as long as it can."""
    solver, line = solver_for(turn), list[Ply]()
    solver.budget = LINE_BUDGET
    at, moves = solver.position(turn.view, turns), [move]
    with suppress(OutOfBudget):
        while not at.state.outcome:
            played, after = next_step(solver, at, moves or solver.moves(at))
            line.append(Ply(at.state.actor, played, solver.rules.describe(at.state, played)))
            at, moves = after, []
    return line


def next_step(solver: Solver, at: Position, moves: list[Move]) -> tuple[Move, Position]:
    """In a position that is won: the seat's quickest of the moves, or the rival's best defence."""

    def turns_needed(step: tuple[Move, Position]) -> int:
        after = step[1]
        return next(n for n in range(after.turns + 1) if solver.wins(after._replace(turns=n)))

    def steps(among: list[Move]) -> Iterator[tuple[Move, Position]]:
        return ((move, after) for move in among for after in solver.results(at, move))

    if at.state.actor != solver.seat:
        # Of equal defences, the plainest: one with a card that the seat can see, or else none.
        moves = sorted(moves, key=lambda move: any(card in at.unseen for card in move.cards))
        return max(steps(moves), key=turns_needed)
    quickest = next(
        move
        for turns in range(1, at.turns + 1)
        for move in moves
        if solver.wins_after(at._replace(turns=turns), move)
    )
    return max(steps([quickest]), key=turns_needed)
