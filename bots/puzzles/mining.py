"""Finds puzzles in games between careless players, who leave many wins lying about."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import count, islice
from math import comb, log2
from random import Random

from bots.puzzles.collection import RULES, Puzzle
from bots.strategies import STRATEGIES, Turn
from bots.strategies.cuttle.solver import OutOfBudget, Solver
from bots.strategies.lookahead import NO_SEARCH, look_ahead
from bots.training.arena import play_game
from games.rules.cuttle.cards import POINTS
from games.rules.cuttle.legal import DRAW
from games.rules.cuttle.state import State
from games.rules.interface import AnyRules
from games.rules.values import Move

SHIPPED_COUNTS = {1: 200, 2: 650, 3: 150}
"""By the turns that they take."""
ENDGAME_SHARE = 0.65
LARGEST_THEME_SHARE = 0.55
CARELESSNESS = 0.8
"""The share of moves that are random."""
DRAWING = 0.6
"""On the way to an endgame, the share of turns that are draws."""
MOST_HANDS = 40
"""That the rival may hold, so that a person can think through them all."""
FEWEST_MOVES = 5
LARGEST_WINNING_SHARE = 1 / 3
FIRST_WIN_BUDGET, WHOLE_BUDGET = 1_500, 20_000
GAMES_AT_ONCE = 200

_ONE_OFFS = {"A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six"}
_ONE_OFFS |= {"7": "seven", "9": "nine"}


def mine(seed: str, turns: int, wanted: int, pool: Executor) -> Iterator[Puzzle]:
    """In an order that depends on the seed alone. A game gives one at most."""
    endgames = round(wanted * ENDGAME_SHARE)
    for is_endgame, many in ((False, wanted - endgames), (True, endgames)):
        yield from islice(_varied(_found(seed, turns, is_endgame, pool)), many)


def _found(seed: str, turns: int, is_endgame: bool, pool: Executor) -> Iterator[Puzzle]:
    name = f"{seed} {turns}{' endgame' * is_endgame}"
    search = partial(puzzle_in_game, turns, is_endgame)
    for first in count(step=GAMES_AT_ONCE):
        deals = (f"{name} {number}" for number in range(first, first + GAMES_AT_ONCE))
        yield from filter(None, pool.map(search, deals, chunksize=20))


def _varied(puzzles: Iterator[Puzzle]) -> Iterator[Puzzle]:
    kept, uses = 0, Counter[str]()
    for puzzle in puzzles:
        themes = set(puzzle.themes) - {"endgame"}
        if all(uses[theme] < 3 + LARGEST_THEME_SHARE * kept for theme in themes):
            uses.update(themes)
            kept += 1
            yield puzzle


def puzzle_in_game(turns: int, is_endgame: bool, deal: str) -> Puzzle | None:
    played: list[str] = []
    for state, move in play_game(RULES, [_play_on if is_endgame else _play_carelessly] * 2, deal):
        is_wanted = state.phase == "main" and is_endgame != bool(state.deck)
        if is_wanted and (wins := _solutions(state, turns)):
            solutions, themes = sorted(map(str, wins)), _themes(state, wins)
            return Puzzle(deal, played, turns, solutions, themes, _difficulty(state, turns, wins))
        played.append(str(move))
    return None


def _play_carelessly(rules: AnyRules, state: State, rng: Random) -> Move:
    if rng.random() < CARELESSNESS:
        return rng.choice(rules.legal_moves(state))
    return STRATEGIES["easy"](Turn.at(rules, state, rng))


def _play_on(rules: AnyRules, state: State, rng: Random) -> Move:
    """It draws a lot and tries not to win, so that the deck runs out while both hold cards."""
    legal = rules.legal_moves(state)
    if DRAW in legal and rng.random() < DRAWING:
        return DRAW
    shuffled = rng.sample(legal, len(legal))
    return next((move for move in shuffled if not rules.play(state, move)[0].outcome), legal[0])


def _solutions(state: State, turns: int) -> list[Move]:
    """Empty, unless the position takes just so many turns, and is worth setting."""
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
    is_common = len(wins) > LARGEST_WINNING_SHARE * len(legal)
    return [] if is_common or _obvious_moves(state, turns).intersection(wins) else wins


def _obvious_moves(state: State, turns: int) -> set[Move]:
    """The highest card for points, and what `easy` plays, unless it has only to see a win."""
    scores = {m: POINTS[m.cards[0]] for m in RULES.legal_moves(state) if m.kind == "points"}
    highest = {move for move, score in scores.items() if score == max(scores.values())}
    if turns == 1:
        return highest
    return {*highest, STRATEGIES["easy"](Turn.at(RULES, state, Random(0)))}


def _difficulty(state: State, turns: int, wins: list[Move]) -> int:
    """It grows with the turns, the moves to choose from, and those that the network prefers."""
    moves, chances = look_ahead(Turn.at(RULES, state, Random(0)), NO_SEARCH)
    best_win = max(chances[moves.index(move)] for move in wins)
    decoys = sum(chance > best_win for chance in chances)
    rating = 200 + 350 * turns + 80 * log2(len(moves) / len(wins)) + 120 * log2(1 + decoys)
    return int(round(rating, -1))


def _themes(state: State, wins: list[Move]) -> list[str]:
    def theme(move: Move) -> str:
        if move.kind == "oneoff":
            return _ONE_OFFS[move.cards[0][0]]
        if move.kind == "royal":
            return "king" if move.cards[0][0] == "K" else "queen"
        return move.kind if move.cards else "waiting"

    return sorted({*map(theme, wins), *["endgame"] * (not state.deck)})
