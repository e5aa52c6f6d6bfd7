"""Which puzzle a player is set."""

import random
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache

from bots.puzzles.collection import Puzzle, shipped_puzzles

NEAREST = 25
"""The next puzzle is any of so many, so that a reload or a friend gets another."""


def next_puzzle(among: Sequence[Puzzle], rating: int, tried: Collection[str]) -> Puzzle:
    untried = [puzzle for puzzle in among if puzzle.id not in tried]
    nearest = sorted(untried, key=lambda puzzle: abs(puzzle.difficulty - rating))[:NEAREST]
    return random.choice(nearest or among)


def daily_puzzle(day: date) -> Puzzle:
    return _dailies()[day.toordinal() % len(_dailies())]


@cache
def _dailies() -> list[Puzzle]:
    # An id is a hash, so this is a shuffle that every server makes alike.
    return sorted((each for each in shipped_puzzles() if each.turns > 1), key=lambda each: each.id)
