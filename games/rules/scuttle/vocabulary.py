"""The words from which a deck's abilities are built."""

from typing import Final, NamedTuple

ALL: Final = "all"
MOST_AT_ONCE = 10
LARGEST_CHANGE = 50

WHAT = ("treasure", "permanent", "card")
_ANYONE = ("you", "opponents", "one opponent", "everyone")
_RIVALS_FIRST = ("opponents", "one opponent", "everyone", "you")
_SIDES = ("you", "opponents", "everyone")


class Verb(NamedTuple):
    details: tuple[str, ...] = ()
    """Which of `what`, `count` and `by` it takes."""
    whose: tuple[str, ...] = ("you",)
    """The first is the default."""
    takes_all: bool = False
    lasting: bool = False


VERBS = {
    "draw": Verb(("count",), _ANYONE),
    "discard": Verb(("count",), _RIVALS_FIRST, takes_all=True),
    "destroy": Verb(("what", "count"), _RIVALS_FIRST, takes_all=True),
    "steal": Verb(("what", "count"), ("opponents", "one opponent"), takes_all=True),
    "recover": Verb(("count",)),
    "turn over": Verb(("count",)),
    "protect": Verb(("what",), lasting=True),
    "see hands": Verb((), ("opponents",), lasting=True),
    "change goal": Verb(("by",), _SIDES, lasting=True),
    "change value": Verb(("by",), _SIDES, lasting=True),
    "draw extra": Verb(("count",), lasting=True),
}
