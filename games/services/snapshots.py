"""Stores a match's snapshot, with the denormalized columns that lists and sweeps filter on."""

from datetime import datetime

from games.models import Match
from games.rules.referee import Standing
from games.rules.values import Move
from games.services.plans import drop_spent_plans, planned_move


def set_standing(match: Match, standing: Standing, now: datetime) -> None:
    match.standing = standing
    match.snapshot = standing.dump(match.rules)
    match.turn_user_id = None if match.to_act is None else match.seat_list[match.to_act].user_id
    match.bot_due_at = match.bot_woken_at = None if bot_to_act(match) is None else now
    match.bot_claimed_at = None
    drop_spent_plans(match)
    match.order_due_at = now if has_move_in_advance(match) else None


def bot_to_act(match: Match) -> int | None:
    """The seat of a built-in bot that owes an answer to a draw offer, or else a move."""
    offer = match.standing.draw_offer
    for number in (*(offer.waiting_for if offer else ()), match.to_act):
        if number is not None and match.seat_list[number].has_builtin_bot:
            return number
    return None


def has_move_in_advance(match: Match) -> bool:
    return bool(planned_move(match) or ordered_move(match))


def ordered_move(match: Match) -> Move | None:
    orders = None if match.to_act is None else match.seat_list[match.to_act].orders
    return match.rules.automatic_move(match.standing.state, orders) if orders else None
