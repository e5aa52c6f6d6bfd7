"""Standing orders. They are private, so giving them makes no new revision."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.errors import MatchNotActive
from games.models import Match, Seat, Source
from games.rules.catalogue import EVERY_ORDER, find_ruleset
from games.rules.orders import checked_orders
from games.rules.values import Json
from games.services.deadlines import is_late
from games.services.moves import play_move
from games.services.players import lock_player
from games.services.revisions import each_locked, lock_live_seats, lock_own_match, save_privately
from games.services.standings import ordered_move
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
    if match.to_act == seat.number and not is_late(match, timezone.now()):
        match.order_due_at = timezone.now() if ordered_move(match) else None
        save_privately(match)
        transaction.on_commit(lambda: order_due.send_robust(Match, match=match))


def carry_out_order(match_id: UUID) -> None:
    each_locked(Match.objects.filter(id=match_id, order_due_at__isnull=False), _carry_out)


def carry_out_overdue_orders(*, due_before: datetime) -> None:
    overdue = Match.objects.filter(order_due_at__lte=due_before)
    each_locked(overdue.order_by("order_due_at"), _carry_out)


def _carry_out(match: Match) -> None:
    if match.to_act is not None and (move := ordered_move(match)):
        play_move(match_id=match.id, player=match.to_act, notation=str(move), source=Source.ORDER)
