"""What every format shares. A player is their seed: 1 is the best, and late entrants come last."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Literal, NamedTuple

Section = Literal["main", "losers", "final"]
"""Only a double knockout has more than `main`, which is then its winners' bracket."""


class Pairing(NamedTuple):
    round: int
    """From 1. Nobody is in two pairings of a round, and a player's rounds only rise."""
    table: int
    """From 1. With the round, it names the pairing."""
    players: tuple[int, ...]
    """The first seat first. A bye has one player, and is finished and won from the start."""
    is_finished: bool = False
    winner: int | None = None
    """With none, a finished pairing is a draw, or else lost by both."""
    is_draw: bool = False
    is_forfeit: bool = False
    """It was settled without being played."""


@dataclass(frozen=True, kw_only=True)
class Field:
    """All that a format knows of a tournament."""

    size: int
    """The number of entrants. Only in a Swiss can it grow."""
    rounds: int
    """As `Format.rounds_for` gave at the start."""
    pairings: Sequence[Pairing] = ()
    withdrawn: frozenset[int] = frozenset()
    """They may come back. Only a Swiss passes them over: elsewhere they are paired, and forfeit."""
    removed: frozenset[int] = frozenset()
    """Those of `withdrawn` who rank last."""


class Standing(NamedTuple):
    rank: int
    player: int
    points: float
    won: int
    drawn: int
    lost: int
    tie_breaks: dict[str, float]
    """By name, in the order in which they apply."""


class Source(NamedTuple):
    """Where a place in a bracket gets a player from."""

    round: int
    table: int
    takes: Literal["winner", "loser"]


class Slot(NamedTuple):
    """A place in a bracket, whether or not its players are known."""

    round: int
    table: int
    section: Section
    title: str
    """Of its column, such as "Semi-finals" or "Losers' round 2"."""
    players: tuple[int | None, int | None]
    """From top to bottom. None while unknown, and where nobody will come."""
    sources: tuple[Source | None, Source | None]
    """None in the first round."""


class Format(ABC):
    max_entrants: ClassVar[int] = 256
    needs_winners: ClassVar[bool] = False
    """No pairing can be a draw."""
    takes_late_entries: ClassVar[bool] = False

    @abstractmethod
    def rounds_for(self, size: int, wanted: int | None = None) -> int:
        """The most that will be played. Only a Swiss heeds `wanted`."""

    @abstractmethod
    def new_pairings(self, field: Field, rng: Random) -> list[Pairing]:
        """Those whose players have become known. A bye can make more known, so ask again.

        When there are none, and every pairing is finished, the tournament is over.
        """

    @abstractmethod
    def standings(self, field: Field) -> list[Standing]:
        """Every entrant, the best first, at any stage."""

    def bracket(self, field: Field) -> list[Slot]:
        """Empty, but for a knockout."""
        return []

    def winners(self, field: Field) -> list[int]:
        """Who has won a tournament that is over. It can be nobody, though someone ranks first."""
        return [
            row.player
            for row in self.standings(field)
            if row.rank == 1 and row.points and row.player not in field.removed
        ]
