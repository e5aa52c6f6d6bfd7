"""What a game tells its readers, so that a client can explain it without knowing its rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from games.rules.values import EVERYONE, Event, Json, Move


def listed(items: Iterable[str], joiner: str = "and") -> str:
    *others, last = items
    return f"{', '.join(others)} {joiner} {last}" if others else last


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


class Names(NamedTuple):
    """What one reader calls each seat. The seat None is the robot."""

    labels: Sequence[str]
    reader: int | None

    def is_reader(self, seat: int | None) -> bool:
        return seat is not None and seat == self.reader

    def whom(self, seat: int | None) -> str:
        return "the robot" if seat is None else "you" if seat == self.reader else self.labels[seat]

    def who(self, seat: int | None) -> str:
        """To begin a sentence. A label keeps the letter case that its owner gave it."""
        is_label = seat is not None and seat != self.reader
        return self.whom(seat) if is_label else self.whom(seat).capitalize()

    def whose(self, seat: int | None, first: bool = False) -> str:
        if self.is_reader(seat):
            return "Your" if first else "your"
        return f"{self.who(seat) if first else self.whom(seat)}'s"

    def their(self, seat: int | None) -> str:
        return "its" if seat is None else "your" if seat == self.reader else "their"


class Transition(NamedTuple):
    """One log entry's change to a game's state. `move` is None for any other act."""

    before: Any
    after: Any
    seat: int | None
    move: Move | None
    events: list[Event]


class Place(NamedTuple):
    """Where a card lies. `seat` is None for a shared pile, and for the robot's cards."""

    zone: str
    seat: int | None = None
    on: str | None = None
    """The card that it lies on."""


DECK_PLACE = Place("deck")
PLAYING = Place("playing")


class Movement(NamedTuple):
    card: str
    source: Place
    destination: Place
    audience: tuple[int, ...] | None = EVERYONE

    def is_seen_by(self, reader: int | None) -> bool:
        return self.audience is EVERYONE or reader in self.audience

    def seen_by(self, reader: int | None) -> Json:
        return {
            "card": self.card if self.is_seen_by(reader) else None,
            "from": self.source._asdict(),
            "to": self.destination._asdict(),
        }


class Words(ABC):
    """One game's sentences, bound to its options, table size and deck."""

    deeds: Mapping[str, str]
    """Every kind of move, the commonest first, in words that complete "If Bea ..."."""
    out_of_turn: Mapping[str, str] = {}
    """For a kind of move that is never made on one's own turn: why it can't be made now."""

    @abstractmethod
    def short_rules(self) -> list[str]:
        """Paragraphs that are enough to start playing. The first says how this table is won."""

    @abstractmethod
    def card_name(self, card: str) -> str: ...

    @abstractmethod
    def uses(self, card: str) -> dict[str, str]:
        """What the card does, by the kind of move."""

    @abstractmethod
    def passing_use(self, state: Any, move: Move) -> str:
        """The text of a legal move whose kind is none of its card's `uses`, such as a discard."""

    @abstractmethod
    def why_not(self, state: Any, card: str, kind: str) -> str:
        """Why the seat to act has no legal move of this kind with this card."""

    @abstractmethod
    def why_no_draw(self, state: Any) -> str: ...

    @abstractmethod
    def prompt(self, state: Any) -> str:
        """What the seat to act is being asked."""

    @abstractmethod
    def summary(self, change: Transition, move: Move, names: Names) -> str:
        """What a move did and to whom, in the past tense."""

    @abstractmethod
    def movements(self, change: Transition) -> list[Movement]:
        """In the order in which they happened."""

    @abstractmethod
    def places(self, state: Any) -> dict[str, Place]:
        """Where every card is, hidden or not."""

    @abstractmethod
    def cards_in_view(self, view: Json) -> list[str]:
        """Those that the view shows in a hand or on the table."""

    @abstractmethod
    def scores(self, state: Any) -> list[Json]:
        """Each seat's `score` and `goal`, and then any robot's."""
