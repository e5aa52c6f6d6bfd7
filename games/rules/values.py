"""The value types and errors that every game shares."""

from typing import Any, Final, NamedTuple

Json = dict[str, Any]
Cards = tuple[str, ...]

EVERYONE: Final = None
"""The audience of an event whose cards are public."""

SPECTATOR: Final = None
"""The reader of a view who has no seat."""

MOVE_LIMIT: Final = 1000
"""A game is drawn at this move, unless the move wins."""


def without(cards: Cards, card: str) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


class Move(NamedTuple):
    """One decision. A move is always public: it never names a card that stays hidden."""

    kind: str
    cards: Cards = ()
    target: str | None = None

    def __str__(self) -> str:
        target = () if self.target is None else (self.target,)
        return " ".join((self.kind, *self.cards, *target))


class Event(NamedTuple):
    """Something that a move caused. Everyone learns of it; only `audience` sees the cards."""

    kind: str
    seat: int | None
    cards: Cards
    audience: tuple[int, ...] | None

    def seen_by(self, reader: int | None) -> Json:
        visible = self.audience is EVERYONE or reader in self.audience
        return {
            "kind": self.kind,
            "seat": self.seat,
            "cards": list(self.cards) if visible else None,
            "count": len(self.cards),
        }


class Outcome(NamedTuple):
    winners: tuple[int, ...]
    draw: bool
    reason: str

    @classmethod
    def drawn(cls, reason: str) -> "Outcome":
        return cls((), True, reason)

    @classmethod
    def load(cls, data: Json | None) -> "Outcome | None":
        return None if data is None else cls(tuple(data["winners"]), data["draw"], data["reason"])

    def dump(self) -> Json:
        return {"winners": list(self.winners), "draw": self.draw, "reason": self.reason}


class RulesError(Exception):
    """A refusal by the rules. Its text is for the player, and reveals no hidden card."""

    code: str


class InvalidMove(RulesError):
    """The text is not a move in this game's notation."""

    code = "invalid_move"


class IllegalMove(RulesError):
    """The move is well written, but can't be played in this position."""

    code = "illegal_move"


class NotYourTurn(RulesError):
    code = "not_your_turn"


class InvalidSetup(RulesError):
    """A game can't be dealt as asked. `field` names the part of the request at fault."""

    code = "invalid"

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


class CardMistake(str):
    """A mistake of a deck that belongs to one card, by its place in the list, from 0."""

    __slots__ = ("card",)
    card: int

    def __new__(cls, text: str, card: int) -> "CardMistake":
        mistake = super().__new__(cls, text)
        mistake.card = card
        return mistake


class InvalidDeck(RulesError):
    """A deck's definition can't be used. Each mistake names its place and its cause."""

    code = "invalid"

    def __init__(self, mistakes: list[str]) -> None:
        super().__init__(" ".join(mistakes))
        self.mistakes = mistakes
