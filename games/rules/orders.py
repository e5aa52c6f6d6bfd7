"""Standing orders: decisions that a player makes in advance."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.rules.values import InvalidSetup, Json


@dataclass(frozen=True)
class Order:
    name: str
    description: str
    choices: tuple[str, ...] = ()
    """With any, its value is a list of them. Otherwise it is true or false."""


PLAY_ONLY_MOVE = Order(
    "play_only_move",
    "Play my only legal move, where the public cards show that it is the only one.",
)


def checked_orders(offered: Iterable[Order], given: Json) -> Json:
    """The orders that are switched on."""
    known = {order.name: order for order in offered}
    for name, value in given.items():
        if name not in known:
            raise InvalidSetup("orders", f"The standing orders are: {', '.join(known)}.")
        if choices := known[name].choices:
            if not isinstance(value, list) or any(each not in choices for each in value):
                raise InvalidSetup("orders", f"{name} must be a list from: {', '.join(choices)}.")
        elif not isinstance(value, bool):
            raise InvalidSetup("orders", f"{name} must be true or false.")
    return {
        name: sorted(set(value)) if known[name].choices else True
        for name, value in given.items()
        if value
    }
