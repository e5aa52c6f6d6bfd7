"""Cuttle's standing orders."""

from random import Random

from games.rules.cuttle import legal, views
from games.rules.cuttle.cards import of_rank, pile
from games.rules.cuttle.variant import Variant
from games.rules.orders import PLAY_ONLY_MOVE, Order
from games.rules.values import SPECTATOR, Json, Move

ORDERS = (
    Order("resolve_always", "Never ask me whether to counter."),
    Order("resolve_ranks", "Let my rival's one-offs of these ranks resolve.", tuple("A2345679")),
    Order(
        "resolve_without_two",
        "Don't ask me when I hold no 2 to counter with. The rival may then guess from my speed "
        "whether I hold one.",
    ),
    PLAY_ONLY_MOVE,
)


def ordered_move(view: Json, orders: Json) -> Move | None:
    if view["phase"] != "counter":
        return None
    one_off, hand = view["pending"], view["players"][view["actor"]]["hand"]
    has_no_two = set(of_rank(hand, "2")) <= set(view["frozen"])
    is_chosen = not one_off["counters"] and one_off["card"][0] in orders.get("resolve_ranks", ())
    if (
        orders.get("resolve_always")
        or is_chosen
        or (orders.get("resolve_without_two") and has_no_two)
    ):
        return legal.RESOLVE
    return None


def has_no_choice(variant: Variant, public_view: Json) -> bool:
    """Whether there is one legal move, whichever cards the hidden part of the hand holds."""
    guess = views.sample(public_view, SPECTATOR, Random(0))
    if len(legal.legal_moves(variant, guess)) > 1:
        return False
    hand = guess.hands[guess.actor]
    if guess.phase not in ("main", "counter") or set(hand) <= set(guess.shown):
        return True
    might_hold = {*guess.hands[0], *guess.hands[1], *guess.deck[guess.face_up :]} - set(guess.shown)
    any_of_them = pile({*hand, *might_hold})
    hands = (any_of_them, guess.hands[1]) if guess.actor == 0 else (guess.hands[0], any_of_them)
    return not any(move.cards for move in legal.legal_moves(variant, guess._replace(hands=hands)))
