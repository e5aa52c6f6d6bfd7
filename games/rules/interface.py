"""What the server and the bots know about a game. They never ask which game it is."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from games.rules.handicaps import Handicap
from games.rules.orders import PLAY_ONLY_MOVE, Order
from games.rules.values import (
    SPECTATOR,
    Cards,
    Event,
    IllegalMove,
    InvalidMove,
    InvalidSetup,
    Json,
    Move,
    Outcome,
)
from games.rules.words import Words

State = TypeVar("State")


class Rules(ABC, Generic[State]):
    """One game, bound to its options and table size. No method changes a state."""

    game: str
    cards: Cards
    """Every card of the deck."""
    teams: tuple[int, ...]
    """Each seat's side. Someone who plays alone is a side of their own."""
    words: Words
    handicap: Handicap = ()
    deck_name: str | None = None
    """For a game whose cards are data."""
    routine_answer: Move | None = None
    """One that is asked for after nearly every play, and that a plan may therefore leave out."""

    @abstractmethod
    def start(self, seed: str, order: Cards | None = None) -> State:
        """Deal from the arranged `order`, top first, or else from a shuffle by `seed`."""

    @abstractmethod
    def to_act(self, state: State) -> int | None:
        """The seat that must decide, or None once the game is over."""

    @abstractmethod
    def legal_moves(self, state: State) -> list[Move]:
        """The moves of the seat to act, in an order that depends on its view alone."""

    @abstractmethod
    def play(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """Carry out a move taken from `legal_moves`. For any other, use `apply`."""

    @abstractmethod
    def why_illegal(self, state: State, move: Move) -> str:
        """Explain a refusal to the seat to act, from nothing but what it can see."""

    @abstractmethod
    def forfeit(self, state: State, seat: int, reason: str) -> tuple[State, list[Event]]:
        """Take a seat's side out of the game, which may go on without it."""

    @abstractmethod
    def end(self, state: State, outcome: Outcome) -> State:
        """Stop the game for a cause outside the rules, such as an agreed draw."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None: ...

    @abstractmethod
    def view(self, state: State, reader: int | None) -> Json:
        """All that a seat, or a spectator, may know."""

    @abstractmethod
    def sample(self, view: Json, reader: int | None, rng: Random) -> State:
        """A determinization: a random whole state that would give `reader` this same view."""

    @abstractmethod
    def parse_card(self, text: str) -> str:
        """Read a card's name forgivingly, or raise `InvalidMove`."""

    @abstractmethod
    def parse_move(self, text: str) -> Move:
        """Read a move forgivingly, or raise `InvalidMove`."""

    @abstractmethod
    def describe(self, state: State, move: Move) -> str:
        """A legal move in words that anyone may read."""

    @abstractmethod
    def dump(self, state: State) -> Json:
        """A snapshot of the state, secrets included, from which `load` restores it."""

    @abstractmethod
    def load(self, snapshot: Json) -> State: ...

    @abstractmethod
    def has_no_choice(self, public_view: Json) -> bool:
        """Whether a spectator can tell that the seat to act has only one legal move."""

    def with_handicap(self, by_seat: Sequence[int]) -> "Rules[State]":
        """The same rules with each seat's goal lowered by its number, or `InvalidSetup`."""
        raise InvalidSetup("handicap", "This game has no goal to lower.")

    @property
    def record_format(self) -> int:
        """The oldest format whose readers can replay a game under these rules."""
        return 2 if self.handicap else 1

    def describe_in_advance(self, state: State, move: Move) -> str:
        """For a plan, where `state` is only a guess at what the others will have played."""
        return self.describe(state, move)

    def ordered_move(self, view: Json, orders: Json) -> Move | None:
        """What this game's own standing orders play, given the view of the seat to act."""
        return None

    def automatic_move(self, state: State, orders: Json) -> Move | None:
        """What the standing orders of the seat to act play here, if anything."""
        moves = self.legal_moves(state)
        # Only when all can see it, or the speed of the answer would leak the hand.
        is_only_move = orders.get(PLAY_ONLY_MOVE.name) and len(moves) == 1
        if is_only_move and self.has_no_choice(self.view(state, SPECTATOR)):
            return moves[0]
        return self.ordered_move(self.view(state, self.to_act(state)), orders)

    def still_playing(self, state: State) -> tuple[int, ...]:
        """The seats that have not forfeited."""
        return tuple(range(len(self.teams)))

    def apply(self, state: State, move: Move) -> tuple[State, list[Event]]:
        """Carry out a move, or raise `IllegalMove`."""
        if move in self.legal_moves(state):
            return self.play(state, move)
        if self.to_act(state) is None:
            raise IllegalMove("The game is over.")
        raise IllegalMove(self.why_illegal(state, move))

    def parse_order(self, names: Sequence[str]) -> Cards:
        """Read an arranged deck, which must hold each card once."""
        try:
            order = tuple(self.parse_card(name) for name in names)
        except InvalidMove as error:
            raise InvalidSetup("deck", str(error)) from None
        if repeated := Counter(order) - Counter(self.cards):
            raise InvalidSetup("deck", f"The deck has {next(iter(repeated))} more than once.")
        if missing := Counter(self.cards) - Counter(order):
            raise InvalidSetup(
                "deck",
                f"The deck needs all {len(self.cards)} cards, and lacks {', '.join(missing)}.",
            )
        return order


AnyRules = Rules[Any]


@dataclass(frozen=True)
class Option:
    """A house option that a match may set."""

    name: str
    default: bool | str
    description: str

    @property
    def json_type(self) -> str:
        return "boolean" if isinstance(self.default, bool) else "string"


DECK_OPTION = "deck"


@dataclass(frozen=True)
class DeckFormat:
    """For a game whose cards are data. A match chooses them by the option `DECK_OPTION`.

    Each function gives a definition, which has a `name`, a `description` and `cards`, or raises
    `InvalidDeck`.
    """

    supplied: Callable[[], Json]
    read: Callable[[bytes], Json]
    check: Callable[[Json], Json]
    also_supplied: Callable[[], dict[str, Json]] = dict
    """The other decks that come with the server, by id."""


@dataclass(frozen=True, kw_only=True)
class RuleSet(ABC):
    """An entry of the catalogue. A change to legal play is a new `version`, beside the old."""

    id: str
    version: int
    game: str
    name: str
    description: str
    seat_counts: tuple[int, ...]
    options: tuple[Option, ...]
    orders: tuple[Order, ...] = (PLAY_ONLY_MOVE,)
    deck_format: DeckFormat | None = None

    @abstractmethod
    def rules(self, options: Json, seat_count: int, definition: Json | None = None) -> AnyRules:
        """For options that `complete_options` has returned, and any deck that they chose."""

    def complete_options(self, chosen: Json) -> Json:
        """Check a match's options, and fill in the defaults."""
        known = {option.name: option for option in self.options}
        for name, value in chosen.items():
            if name not in known:
                raise InvalidSetup("options", f"The options of {self.id} are: {', '.join(known)}.")
            if type(value) is not type(known[name].default):
                raise InvalidSetup("options", f"{name} must be a {known[name].json_type}.")
        return {name: chosen.get(name, option.default) for name, option in known.items()}

    def check_seat_count(self, seat_count: int) -> None:
        if seat_count not in self.seat_counts:
            fewest, most = min(self.seat_counts), max(self.seat_counts)
            allowed = str(most) if fewest == most else f"{fewest} to {most}"
            raise InvalidSetup("seats", f"{self.name} is for {allowed} players.")
