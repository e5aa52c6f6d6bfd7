"""Reading moves as people type them."""

import re

from games.rules.scuttle.setup import Setup
from games.rules.values import InvalidMove, Move

_BARE = ("draw", "pass")
_WITH_A_CARD = ("treasure", "ability", "curse", "choose", "discard")
_ANSWERS = ("allow", "cancel")
KINDS = (*_BARE, *_WITH_A_CARD, *_ANSWERS)


def parse_card(setup: Setup, text: str) -> str:
    card = "-".join(text.lower().replace("_", " ").split())
    if card not in setup.cards:
        example = next(iter(setup.cards))
        raise InvalidMove(f"{text[:70]!r} is not a card of this deck. Write it like {example}.")
    return card


def parse_move(setup: Setup, text: str) -> Move:
    kind, *words = text.lower().split() or [""]
    kinds = KINDS if setup.has_cancels else _BARE + _WITH_A_CARD
    if kind not in kinds:
        raise InvalidMove(f"A move starts with one of: {', '.join(kinds)}.")
    if kind in (*_BARE, "allow"):
        if words:
            raise InvalidMove(f"Write it like this: {kind}.")
        return Move(kind)
    if kind == "choose" and re.fullmatch(r"seat-[0-4]", "-".join(words)):
        return Move(kind, (), "-".join(words))
    return Move(kind, (parse_card(setup, " ".join(words)),))
