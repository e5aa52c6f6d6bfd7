"""What the learning bots need to know about a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from bots.strategies.network import Floats
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.values import Json, Move, Outcome

Ints = NDArray[np.intp]
Flags = NDArray[np.bool_]
Rows = NDArray[Any]
"""Positions as one seat knows them, in a form that is quick to make."""


MOST_KINDS = 16


class Prospects(NamedTuple):
    """Where each legal move leads, in order of table.

    A move that leads straight to another choice may stand several times, and the best counts.
    """

    tables: Ints
    moves: Ints
    kinds: Ints
    """A number under `MOST_KINDS` for the sort of move."""
    rows: Rows
    """Only what the seat knew before the move, so a card that it draws is a blank."""
    endings: Floats
    """The game's worth to the seat where the move ends it, and otherwise NaN."""
    is_idle: Flags
    """Where the move only brings back an earlier position. A bot never prefers it."""


class Tables(ABC):
    """Imagined games under the same rules, which move in step. No method changes them."""

    @abstractmethod
    def copies(self, tables: Ints) -> "Tables": ...

    @abstractmethod
    def actors(self) -> Ints:
        """The seat to act at each table."""

    @abstractmethod
    def begin_turns(self) -> Flags:
        """Where the next decision is the first of a turn."""

    @abstractmethod
    def worths(self) -> Floats:
        """For each table, the game's worth to each seat, or NaN while it goes on."""

    @abstractmethod
    def prospects(self) -> Prospects:
        """Of games that are not over."""

    def read_by_actors(self, where: Flags) -> "Tables":
        """As if, at these tables, the seat to act had read its rivals' hands."""
        return self

    @abstractmethod
    def after(self, moves: Ints) -> "Tables":
        """One move at each table."""


class Insight(ABC):
    layer_sizes: tuple[int, ...]
    """After the input."""
    correction: tuple[float, float]
    """A factor and a shift, in log-odds, from the network's chance to one against an equal.

    Its training's eccentrics make it hope too much, and its impatience too little.
    """

    @abstractmethod
    def tables(self, rules: Any, states: Sequence[Any]) -> Tables: ...

    @abstractmethod
    def numbers(self, legal_moves: list[Move]) -> list[int]:
        """What `Tables` calls the moves of one position."""

    @abstractmethod
    def features(self, rows: Rows) -> Floats: ...

    def is_telling(self, view: Json) -> bool:
        """Whether a quick answer here would give away something of the hand."""
        return False

    def belief_error(self, rows: Rows, beliefs: Floats) -> Floats:
        """For a network whose later outputs guess at hidden cards: their loss's gradient."""
        return beliefs * 0

    def guesses(self, turn: Turn, beliefs: Floats, games: int) -> Tables:
        """Games with the cards that the seat sees, and a guess at those that it doesn't."""
        rules = turn.rules
        return self.tables(
            rules, [rules.sample(turn.view, turn.seat, turn.rng) for _ in range(games)]
        )


def worth_of(outcome: Outcome, seat: int, rules: AnyRules) -> float:
    if outcome.draw:
        return 1 / max(2, len(set(rules.teams)))
    return float(seat in outcome.winners)
