"""Gives standing orders, and carries out orders and plans. Being private, they make no revision."""

from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.models import User
from cuttle_api.core import clock
from games.errors import MatchNotActive
from games.live.publishing import publish_inbox
from games.models import Match, Seat, Source
from games.rules.catalogue import EVERY_ORDER, find_ruleset
from games.rules.orders import checked_orders
from games.rules.referee import DRAW_ACCEPT, DRAW_OFFER, Act, DrawOffer
from games.rules.values import Json
from games.services import events
from games.services.deadlines import is_late
from games.services.log import append
from games.services.moves import play_move
from games.services.plans import planned_move
from games.services.players import lock_player
from games.services.revisions import (
    for_each_locked,
    lock_live_seats,
    lock_own_match,
    save_without_revision,
)
from games.services.snapshots import has_move_in_advance, ordered_move
from games.signals import order_due


@transaction.atomic
def set_default_orders(*, user: User, orders: Json) -> Json:
    player = lock_player(user)
    player.orders = checked_orders(EVERY_ORDER, orders)
    player.save()
    for match, seat in lock_live_seats(user):
        if not seat.has_own_orders:
            _give(match, seat, player.orders)
    return dict(player.orders)


@transaction.atomic
def set_match_orders(*, match_id: UUID, user: User, orders: Json | None) -> Seat:
    """None goes back to the player's defaults."""
    defaults = lock_player(user).orders
    match, seat = lock_own_match(match_id, user)
    if match.has_ended:
        raise MatchNotActive("This match is over.")
    offered = find_ruleset(match.ruleset, match.ruleset_version).orders
    seat.has_own_orders = orders is not None
    _give(match, seat, defaults if orders is None else checked_orders(offered, orders))
    return seat


def _give(match: Match, seat: Seat, orders: Json) -> None:
    seat.orders = orders
    seat.save(update_fields=["orders", "has_own_orders"])
    reschedule(match, seat)


def reschedule(match: Match, seat: Seat) -> None:
    """After a change to the seat's orders or plan."""
    if match.to_act == seat.number and not is_late(match, clock.arrived_at()):
        was_due = match.order_due_at
        match.order_due_at = (was_due or clock.arrived_at()) if has_move_in_advance(match) else None
        if was_due:
            # They were not told of this turn, since it was to be played for them.
            events.emit(match, events.for_seat_to_act(match), clock.now())
        transaction.on_commit(lambda: order_due.send_robust(Match, match=match))
    save_without_revision(match)
    if seat.user_id:
        publish_inbox(seat.user_id)


def carry_out_order(match_id: UUID) -> None:
    for_each_locked(Match.objects.filter(id=match_id, order_due_at__isnull=False), _carry_out)


def carry_out_overdue_orders(*, due_before: datetime) -> None:
    overdue = Match.objects.filter(order_due_at__lte=due_before)
    for_each_locked(overdue.order_by("order_due_at"), _carry_out)


def _carry_out(match: Match) -> None:
    planned = planned_move(match)
    if match.to_act is None or (move := planned or ordered_move(match)) is None:
        return
    offer, source = match.standing.draw_offer, Source.PLAN if planned else Source.ORDER
    played = play_move(match_id=match.id, player=match.to_act, notation=str(move), source=source)
    if offer and not (played.match.has_ended or played.match.standing.draw_offer):
        _renew(played.match, offer)


def _renew(match: Match, offer: DrawOffer) -> None:
    """A move declines a draw, but whoever gave it in advance has not seen the offer.

    It is made again in the same transaction. So the rules of the log stay as they were, and every
    release can replay it.
    """
    append(match, Act(DRAW_OFFER, offer.seat), Source.ORDER)
    for seat in match.rules.still_playing(match.standing.state):
        if seat not in (offer.seat, *offer.waiting_for):
            append(match, Act(DRAW_ACCEPT, seat), Source.ORDER)
