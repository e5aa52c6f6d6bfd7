"""Finds puzzles in games between careless players, who leave many wins lying about."""

from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import count
from math import comb
from random import Random

from bots.puzzles.collection import RULES, Puzzle
from bots.strategies import STRATEGIES, Turn
from bots.strategies.cuttle.solver import OutOfBudget, Solver
from bots.training.arena import play_game
from games.rules.cuttle.cards import POINTS
from games.rules.cuttle.state import State
from games.rules.interface import AnyRules
from games.rules.values import Move

SHIPPED_COUNTS = {1: 340, 2: 550, 3: 110}
"""By the turns that they take."""
CARELESSNESS = 0.8
"""The share of moves that are random."""
MOST_HANDS = 40
"""That the rival may hold, so that a person can think through them all."""
FEWEST_MOVES = 5
LARGEST_WINNING_SHARE = 1 / 3
FIRST_WIN_BUDGET, WHOLE_BUDGET = 1_500, 20_000
GAMES_AT_ONCE = 400

_ONE_OFFS = {"A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six"}
_ONE_OFFS |= {"7": "seven", "9": "nine"}


def mine(seed: str, turns: int, pool: Executor) -> Iterator[Puzzle]:
    """Without end, in an order that depends on the seed alone. A game gives one at most."""
    for first in count(step=GAMES_AT_ONCE):
        deals = (f"{seed} {turns} {number}" for number in range(first, first + GAMES_AT_ONCE))
        yield from filter(None, pool.map(partial(puzzle_in_game, turns), deals, chunksize=20))


def puzzle_in_game(turns: int, deal: str) -> Puzzle | None:
    played: list[str] = []
    for state, move in play_game(RULES, [_play_carelessly] * 2, deal):
        if state.phase == "main" and (wins := _solutions(state, turns)):
            return Puzzle(deal, played, turns, sorted(map(str, wins)), _themes(state, wins))
        played.append(str(move))
    return None


def _play_carelessly(rules: AnyRules, state: State, rng: Random) -> Move:
    if rng.random() < CARELESSNESS:
        return rng.choice(rules.legal_moves(state))
    return STRATEGIES["easy"](Turn.at(rules, state, rng))


def _solutions(state: State, turns: int) -> list[Move]:
    """None, unless the position takes just so many turns, and is worth setting."""
    legal = RULES.legal_moves(state)
    solver = Solver(RULES, state.actor, FIRST_WIN_BUDGET)
    at = solver.position(RULES.view(state, state.actor), turns)
    if len(legal) < FEWEST_MOVES or comb(len(at.unseen), len(solver.blanks(at))) > MOST_HANDS:
        return []
    try:
        if solver.wins(at._replace(turns=turns - 1)) or not solver.wins(at):
            return []
        solver.budget = WHOLE_BUDGET
        wins = list(solver.winning_moves(at))
    except OutOfBudget:
        return []
    is_trivial = len(wins) > LARGEST_WINNING_SHARE * len(legal) or _has_obvious_move(wins, legal)
    return [] if is_trivial else wins


def _has_obvious_move(wins: list[Move], legal: list[Move]) -> bool:
    """That is, the highest card for points."""
    scores = {move: POINTS[move.cards[0]] for move in legal if move.kind == "points"}
    return any(scores[move] == max(scores.values()) for move in wins if move in scores)


def _themes(state: State, wins: list[Move]) -> list[str]:
    def theme(move: Move) -> str:
        if move.kind == "oneoff":
            return _ONE_OFFS[move.cards[0][0]]
        if move.kind == "royal":
            return "king" if move.cards[0][0] == "K" else "queen"
        return move.kind if move.cards else "waiting"

    return sorted({*map(theme, wins), *["endgame"] * (not state.deck)})
