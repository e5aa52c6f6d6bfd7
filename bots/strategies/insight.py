"""The interface between the network bots and a game: features, afterstates and simulation."""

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
"""Positions as one seat knows them, compactly encoded. `Insight.features` expands them."""


MOST_KINDS = 16
KEPT_ON_TOP = 2
"""The face-down cards of the deck that `Insight.redeals` leaves in place."""


class Prospects(NamedTuple):
    """The afterstate of each legal move, sorted by table.

    A move that leads straight to another choice may have several, and the best counts.
    """

    tables: Ints
    moves: Ints
    kinds: Ints
    """The kind of move, as a number under `MOST_KINDS`."""
    rows: Rows
    """Only what the seat knew before the move, so a card that it draws is a blank."""
    endings: Floats
    """The seat's payoff where the move ends the game, and otherwise NaN."""
    is_idle: Flags
    """Where the move only repeats an earlier position. A bot never prefers it."""


class Ply(NamedTuple):
    """One move of a line."""

    seat: int
    move: Move
    text: str


class Tables(ABC):
    """An immutable batch of simulated games, under the same rules, that move in step."""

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
        """For each table, each seat's payoff, or NaN while the game goes on."""

    @abstractmethod
    def prospects(self) -> Prospects:
        """Every table's afterstates. None of the games may be over."""

    def read_by_actors(self, where: Flags) -> "Tables":
        """As if, at these tables, the seat to act could see its rivals' hands."""
        return self

    @abstractmethod
    def after(self, moves: Ints) -> "Tables":
        """One move at each table."""


class Insight(ABC):
    """A game's adapter for the value network and the search."""

    layer_sizes: tuple[int, ...]
    """Of the hidden and output layers."""
    correction: tuple[float, float]
    """Platt scaling: a factor and a shift, in log-odds, to the chance against an equal player.

    Cuttle's raw estimate runs high, because some training opponents play badly on purpose.
    Scuttle!'s runs low, because training discounts each move.
    """

    @abstractmethod
    def tables(self, rules: Any, states: Sequence[Any]) -> Tables: ...

    @abstractmethod
    def numbers(self, legal_moves: list[Move]) -> list[int]:
        """The ids that `Tables` gives to one position's moves."""

    @abstractmethod
    def features(self, rows: Rows) -> Floats: ...

    def has_fast_path(self, rules: Any) -> bool:
        """Whether `tables` has a vectorized copy of these rules, and so needs no engine."""
        return False

    def timing_leaks_hand(self, view: Json) -> bool:
        """Whether a quick answer here would give away something of the hand."""
        return False

    def is_telling(self, view: Json) -> bool:
        """The released name of `timing_leaks_hand`."""
        return self.timing_leaks_hand(view)

    def belief_error(self, rows: Rows, beliefs: Floats) -> Floats:
        """The gradient of the auxiliary loss, if the network also predicts hidden cards."""
        return beliefs * 0

    def guesses(self, turn: Turn, beliefs: Floats, games: int) -> Tables:
        """Determinizations: games with the cards that the seat sees, and a sample of the rest."""
        rules = turn.rules
        return self.tables(
            rules, [rules.sample(turn.view, turn.seat, turn.rng) for _ in range(games)]
        )

    def redeals(self, turn: Turn, state: Any, beliefs: Floats, games: int) -> list[Any]:
        """The true state, with the hands that the seat can't see dealt again, if there are any.

        Only for judging a finished game. The deck's top cards stay, so that the luck of the next
        draws is the same in each.
        """
        return []


def worth_of(outcome: Outcome, seat: int, rules: AnyRules) -> float:
    """The payoff: 1 for a win, 0 for a loss, and an equal share for a draw."""
    if outcome.draw:
        return 1 / max(2, len(set(rules.teams)))
    return float(seat in outcome.winners)
