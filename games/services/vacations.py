"""A vacation pauses its player's clocks of a day or more."""

from contextlib import suppress
from datetime import datetime, timedelta

from django.db import transaction
from rest_framework.exceptions import AuthenticationFailed

from accounts.models import User
from cuttle_api.core import clock
from cuttle_api.core.locks import background_transaction
from games.errors import NoVacationLeft
from games.models import Match, Player
from games.services import clocks
from games.services.deadlines import is_late
from games.services.players import lock_player
from games.services.revisions import BATCH, lock_live_seats, save_revision

YEARLY_ALLOWANCE = timedelta(days=30)


def vacation_left(player: Player, now: datetime) -> timedelta:
    """A vacation counts against the year in which it began."""
    if player.vacation_since:
        used = player.vacation_seconds_used + _seconds_away(player, now)
    else:
        used = player.vacation_seconds_used if player.vacation_year == now.year else 0
    return max(timedelta(), YEARLY_ALLOWANCE - timedelta(seconds=used))


@transaction.atomic
def start_vacation(*, user: User, days: int | None = None) -> Player:
    player, now = lock_player(user), clock.now()
    _close_vacation(player, now)
    left = vacation_left(player, now)
    if left < timedelta(minutes=1):
        raise NoVacationLeft
    if player.vacation_year != now.year:
        player.vacation_year, player.vacation_seconds_used = now.year, 0
    player.vacation_since = now
    player.vacation_until = now + (left if days is None else min(left, timedelta(days=days)))
    _save(player)
    return player


@transaction.atomic
def end_vacation(*, user: User, only_if_due: bool = False) -> Player:
    player, now = lock_player(user, even_suspended=only_if_due), clock.now()
    if player.vacation_until and not (only_if_due and player.vacation_until > now):
        _close_vacation(player, now)
        _save(player)
    return player


def end_due_vacations(until: datetime | None = None) -> None:
    due = Player.objects.filter(vacation_until__lte=until or clock.now()).select_related("user")
    for player in due[:BATCH]:
        with suppress(AuthenticationFailed), background_transaction():  # It may be deleted by now.
            end_vacation(user=player.user, only_if_due=True)


def _seconds_away(player: Player, now: datetime) -> float:
    if not (player.vacation_since and player.vacation_until):
        return 0
    return max(0, (min(now, player.vacation_until) - player.vacation_since).total_seconds())


def _close_vacation(player: Player, now: datetime) -> None:
    player.vacation_seconds_used += _seconds_away(player, now)
    player.vacation_since = player.vacation_until = None


def _save(player: Player) -> None:
    player.save()
    for match, seat in lock_live_seats(player.user):
        now, was_paused = clock.now(), match.is_paused_for(seat)
        seat.vacation_until = player.vacation_until
        seat.save(update_fields=["vacation_until"])
        if match.to_act == seat.number and match.is_paused_for(seat) != was_paused:
            _reset_clock(match, now)
        save_revision(match, now)


def _reset_clock(match: Match, now: datetime) -> None:
    if not is_late(match, clock.arrived_at()):
        clocks.stop_clock(match, clock.arrived_at())
        clocks.start_clock(match, now)
