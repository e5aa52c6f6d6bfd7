"""Scuttle!'s standing orders."""

from games.rules.orders import PLAY_ONLY_MOVE, Order
from games.rules.scuttle.legal import ALLOW
from games.rules.scuttle.setup import Setup
from games.rules.values import Json, Move

ORDERS = (
    PLAY_ONLY_MOVE,
    Order("allow_always", "Never ask me whether to cancel."),
    Order(
        "allow_without_cancel",
        "Don't ask me when I hold no card that cancels. My opponents may then guess from my speed "
        "whether I hold one.",
    ),
)


def ordered_move(setup: Setup, view: Json, orders: Json) -> Move | None:
    if view["phase"] != "cancel":
        return None
    hand = view["players"][view["pending"]["seat"]]["hand"]
    has_none = not any(setup.cards[card].as_cancel for card in hand)
    is_ordered = orders.get("allow_always") or (orders.get("allow_without_cancel") and has_none)
    return ALLOW if is_ordered else None
