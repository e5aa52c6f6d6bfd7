"""What the learning bots need to know about a game, beyond its rules."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from bots.strategies.network import Floats
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.values import Move, Outcome

Row = Any
"""A position as one seat knows it, in a form that is quick to make."""


class Insight(ABC):
    layer_sizes: tuple[int, ...]
    """After the input."""

    @abstractmethod
    def prospects(self, rules: Any, state: Any, moves: list[Move]) -> list[tuple[int, Row | float]]:
        """Where each move leads, by its index: a row, or the worth of a game that it ends.

        A row holds only what the seat knew before the move, so a card that it draws is a blank.
        A move that leads straight to another choice may have several, of which the best counts.
        """

    @abstractmethod
    def features(self, rows: Sequence[Row]) -> Floats: ...

    @abstractmethod
    def begins_turn(self, state: Any) -> bool: ...

    def is_telling(self, view: dict[str, Any]) -> bool:
        """Whether a quick answer here would give away something of the hand."""
        return False

    def belief_error(self, rows: Sequence[Row], beliefs: Floats) -> Floats:
        """For a network whose later outputs guess at hidden cards: their loss's gradient."""
        return beliefs * 0

    def guess(self, turn: Turn, beliefs: Floats) -> Any:
        return turn.rules.sample(turn.view, turn.seat, turn.rng)


def worth_of(outcome: Outcome, seat: int, rules: AnyRules) -> float:
    if outcome.draw:
        return 1 / max(2, len(set(rules.teams)))
    return float(seat in outcome.winners)
