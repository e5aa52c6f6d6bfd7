"""Reading moves as people type them."""

from games.rules.cuttle.cards import STRENGTH, SUIT_SIGNS, pile
from games.rules.values import InvalidMove, Move

# Phones add a variation selector to a suit sign, and some fonts offer only the hollow signs.
_SUIT_LETTERS = str.maketrans(
    "".join(SUIT_SIGNS.values()) + "♧♢♡♤", "".join(SUIT_SIGNS) * 2, "\ufe0e\ufe0f"
)

# For each kind but `discard`: how many cards may follow it, and an example.
_SHAPES = {
    "draw": ((0,), "draw"),
    "pass": ((0,), "pass"),
    "points": ((1,), "points 7H"),
    "scuttle": ((2,), "scuttle 9S 7H"),
    "royal": ((1,), "royal KH"),
    "glasses": ((1,), "glasses 8D"),
    "jack": ((2,), "jack JC 7H"),
    "oneoff": ((1, 2), "oneoff AS, or oneoff 2C KH"),
    "counter": ((1,), "counter 2D"),
    "resolve": ((0,), "resolve"),
    "take": ((1,), "take 5H"),
}
KINDS = (*_SHAPES, "discard")


def parse_card(text: str) -> str:
    card = text.strip().translate(_SUIT_LETTERS).upper().replace("10", "T")
    if card not in STRENGTH:
        raise InvalidMove(f"{text[:20]!r} is not a card. Write a rank and a suit, as in 7H or TS.")
    return card


def parse_move(text: str) -> Move:
    words = text.lower().split()
    if words[:2] == ["one", "off"]:
        words[:2] = ["oneoff"]
    kind = words[0].replace("one-off", "oneoff") if words else ""
    if kind not in KINDS:
        raise InvalidMove(f"A move starts with one of: {', '.join(KINDS)}.")
    cards = tuple(parse_card(word) for word in words[1:])
    if kind == "discard":
        return Move(kind, pile(cards))
    card_counts, example = _SHAPES[kind]
    if len(cards) not in card_counts:
        raise InvalidMove(f"Write it like this: {example}.")
    return Move(kind, cards[:1], cards[1] if len(cards) == 2 else None)
