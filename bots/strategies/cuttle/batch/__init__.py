"""A NumPy copy of Cuttle's rules, to play thousands of simulated games at once.

It is only a faster path for the bots, and only for the variants listed here. Every other variant
runs on the engine, so a change to the rules need not be repeated in this package. A test compares
it with the engine, move for move. It has no events and no move limit.
"""

from dataclasses import replace

from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.variant import Variant

# Spelled out, so that a new rule set is never taken for one that this copy can play.
_KNOWN = (
    Variant(),
    Variant(
        dealt=(5, 6),
        goals=(21, 14, 10, 7, 5),
        hand_limit="never",
        nine_hits_points=False,
        nine_freezes="never",
    ),
    Variant(
        dealt=(5, 6),
        hand_limit="at_turn_end",
        three_takes_threes=False,
        five_discards_first=True,
        five_draws=3,
        seven_shows=2,
        nine_freezes="move",
    ),
)
KNOWN_VARIANTS = frozenset(
    replace(each, queen_blocks_counters=blocks) for each in _KNOWN for blocks in (True, False)
)


def can_play(rules: CuttleRules) -> bool:
    # A subclass may have changed any rule.
    return type(rules) is CuttleRules and rules.variant in KNOWN_VARIANTS
