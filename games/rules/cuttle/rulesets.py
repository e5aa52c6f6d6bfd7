"""Cuttle's three rule sets."""

from dataclasses import dataclass, replace

from games.rules.cuttle.orders import ORDERS
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.variant import Variant
from games.rules.interface import Option, RuleSet
from games.rules.orders import Order
from games.rules.values import Json

QUEEN_BLOCKS_COUNTERS = Option(
    "queen_blocks_counters",
    default=True,
    description="A queen protects her player's one-offs and counters from being countered.",
)


@dataclass(frozen=True, kw_only=True)
class CuttleRuleSet(RuleSet):
    variant: Variant
    game: str = "cuttle"
    seat_counts: tuple[int, ...] = (2,)
    options: tuple[Option, ...] = (QUEEN_BLOCKS_COUNTERS,)
    orders: tuple[Order, ...] = ORDERS

    def rules(self, options: Json, seat_count: int, definition: Json | None = None) -> CuttleRules:
        return CuttleRules(replace(self.variant, **options))


CUTTLE_RULESETS = (
    CuttleRuleSet(
        id="cuttle",
        version=1,
        name="Cuttle",
        description=(
            "This server's own rules. Hands hold 8 cards, a 5 draws two, a 7 turns over one, "
            "and a card returned by a 9 is frozen for its holder's next turn."
        ),
        variant=Variant(),
    ),
    CuttleRuleSet(
        id="cuttle-traditional",
        version=1,
        name="Traditional Cuttle",
        description=(
            "After Richard Sipie's FAQ. There is no hand limit, three and four kings lower the "
            "goal less, and a 9 neither hits point cards nor freezes."
        ),
        variant=Variant(
            dealt=(5, 6),
            goals=(21, 14, 10, 7, 5),
            hand_limit="never",
            nine_hits_points=False,
            nine_freezes="never",
        ),
    ),
    CuttleRuleSet(
        id="cuttle-cards",
        version=1,
        name="Cuttle as at cuttle.cards",
        description=(
            "After rules 1.0.2 of cuttle.cards. You discard down to 8 as your turn ends, a 3 "
            "can't take a 3, a 5 discards one and draws three, and a 7 turns over two."
        ),
        variant=Variant(
            dealt=(5, 6),
            hand_limit="at_turn_end",
            three_takes_threes=False,
            five_discards_first=True,
            five_draws=3,
            seven_shows=2,
            nine_freezes="move",
        ),
    ),
)
