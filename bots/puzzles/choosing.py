"""Which puzzle a player is set."""

from collections.abc import Collection, Sequence
from datetime import date
from functools import cache
from random import Random

from bots.puzzles.collection import Puzzle, shipped_puzzles

NEAREST = 25
"""The next puzzle is any of so many, so that players of one rating get different ones."""


def next_puzzle(
    among: Sequence[Puzzle], rating: int, tried: Collection[str], player: str | None
) -> Puzzle:
    """A known player is set the same one until they have tried it."""
    untried = [puzzle for puzzle in among if puzzle.id not in tried]
    nearest = sorted(untried, key=lambda puzzle: abs(puzzle.difficulty - rating))[:NEAREST]
    if not nearest:
        return Random().choice(among)
    return Random(player and f"{player} {len(tried)}").choice(nearest)


def daily_puzzle(day: date) -> Puzzle:
    return _dailies()[day.toordinal() % len(_dailies())]


@cache
def _dailies() -> list[Puzzle]:
    # An id is a hash, so this is a shuffle that every server makes alike.
    return sorted((each for each in shipped_puzzles() if each.turns > 1), key=lambda each: each.id)
