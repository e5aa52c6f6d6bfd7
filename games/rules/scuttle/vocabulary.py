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
    record_format: int = 1
    """The first format whose readers know the word."""


VERBS = {
    "draw": Verb(("count",), _ANYONE),
    "discard": Verb(("count",), _RIVALS_FIRST, takes_all=True),
    "destroy": Verb(("what", "count"), _RIVALS_FIRST, takes_all=True),
    "steal": Verb(("what", "count"), ("opponents", "one opponent"), takes_all=True),
    "recover": Verb(("count",)),
    "turn over": Verb(("count",)),
    "play again": Verb(("count",), record_format=2),
    "cancel": Verb(record_format=2),
    "protect": Verb(("what",), lasting=True),
    "see hands": Verb((), ("opponents",), lasting=True),
    "change goal": Verb(("by",), _SIDES, lasting=True),
    "change value": Verb(("by",), _SIDES, lasting=True),
    "draw extra": Verb(("count",), lasting=True),
    "play extra": Verb(("count",), lasting=True, record_format=2),
}

PICTURES = (
    *("dagger", "cannon", "shovel", "cutlass", "fair-wind", "kraken", "map", "spyglass"),
    *("grappling-hook", "chest", "parrot", "lookout", "captain", "maelstrom", "admiral"),
    *("quartermaster", "smuggler", "mutiny", "squall", "parley", "anchor", "full-sail"),
    *("compass", "first-mate", "skull", "island", "shark", "coin", "bottle"),
)
