"""Nobody's clock runs while nobody can reach the server, nor when the machine's clock steps."""

import logging
from datetime import datetime, timedelta
from typing import Any

from django.db import transaction
from django.db.models import F, Min, QuerySet

from cuttle_api.core import clock
from cuttle_api.core.locks import wait_for_writers
from games import hooks
from games.models import Downtime, FollowUp, Heartbeat, Match, Player, Seat, WebProcess
from games.services.grace import LONGEST_GRACE

logger = logging.getLogger(__name__)

LONGEST_GAP = timedelta(seconds=5)
"""A longer one between two heartbeats is downtime."""
BRIEF = timedelta(seconds=30)
NEAR = timedelta(hours=1)
"""A brief gap is credited only to deadlines this near, so that it rewrites few rows."""
PROCESS_GONE_AFTER = timedelta(seconds=6)


@transaction.atomic
def record_heartbeat(process: WebProcess | None = None, *, clock_stepped: bool = False) -> None:
    """A gap is credited in the transaction that closes it, and so only once."""
    heartbeat, _ = Heartbeat.objects.select_for_update().get_or_create(
        id=1, defaults={"at": clock.now()}
    )
    if clock_stepped or clock.now() < heartbeat.at - BRIEF:
        # A match that is being written may have read the clock on either side of the step.
        wait_for_writers(Match)
    now = clock.now()
    gap = now - heartbeat.at
    # A little behind may only mean that another machine's clock differs from this one's.
    if gap < -BRIEF or (clock_stepped and gap < timedelta()):
        logger.warning(
            "The clock is %.0f s behind the last heartbeat. Deadlines follow it",
            -gap.total_seconds(),
        )
        _follow_step_back(gap, now)
        heartbeat.at = now
    elif gap > LONGEST_GAP or clock_stepped:
        _credit(heartbeat.at, now)
        if gap > LONGEST_GAP:
            logger.warning(
                "No heartbeat for %.0f s. Running clocks get that back", gap.total_seconds()
            )
            Downtime.objects.create(started_at=heartbeat.at, ended_at=now)
        if clock_stepped and gap > BRIEF:
            _shift_offers_and_vacations(gap, now)
    # Crediting many matches takes a while, which must not pass for another gap.
    heartbeat.at = max(heartbeat.at, clock.now())
    heartbeat.save()
    if process:
        process.seen_at = heartbeat.at
        process.save()
        WebProcess.objects.filter(seen_at__lt=heartbeat.at - PROCESS_GONE_AFTER).delete()


def served_until() -> datetime | None:
    """The time before which no move is still waiting in a web process, and no gap is uncredited."""
    beat_at = Heartbeat.objects.values_list("at", flat=True).first()
    slowest = WebProcess.objects.aggregate(at=Min("served_until"))["at"]
    return beat_at and min(beat_at, slowest or beat_at, clock.now())


def shift(rows: QuerySet[Any], delta: timedelta, *columns: str, **also: Any) -> None:
    rows.update(**{column: F(column) + delta for column in columns}, **also)


def _shift_visibly(
    matches: QuerySet[Match], delta: timedelta, now: datetime, *columns: str
) -> None:
    shift(matches, delta, *columns, revision=F("revision") + 1, updated_at=now)


def _credit(since: datetime, now: datetime) -> None:
    running = Match.objects.filter(deadline__isnull=False)
    if now - since <= BRIEF:
        running = running.filter(deadline__lte=now + NEAR)
    # The start moves too, so that a step forward that is later corrected can be followed back.
    columns = ("deadline", "reminder_at", "clock_started_at")
    in_grace = dict(running.filter(grace_until__gt=since).values_list("id", "position_at"))
    for match_id, position_at in in_grace.items():
        lost = now - min(now, max(since, position_at or since))
        _shift_visibly(running.filter(id=match_id), lost, now, *columns, "grace_until")
    running = running.exclude(id__in=in_grace)
    # A bot or a standing order can start a clock while the web is down.
    started_since = running.filter(clock_started_at__gt=since, clock_started_at__lt=now)
    for match_id, started_at in list(started_since.values_list("id", "clock_started_at")):
        same_clock = running.filter(id=match_id, clock_started_at=started_at)
        _shift_visibly(same_clock, now - (started_at or now), now, *columns)
    _shift_visibly(running.filter(clock_started_at__lte=since), now - since, now, *columns)


def _follow_step_back(delta: timedelta, now: datetime) -> None:
    """Moves only what began in the future. The rest may have begun since the step, and be right."""
    running = Match.objects.filter(deadline__isnull=False, clock_started_at__gt=now)
    # A clock starts when its grace ends, so that much of the future proves nothing.
    running = running.exclude(grace_until__gt=now, grace_until__lte=now + LONGEST_GRACE)
    columns = ("deadline", "reminder_at", "clock_started_at", "position_at", "grace_until")
    _shift_visibly(running, delta, now, *columns)
    bots_turns = Match.objects.filter(bot_woken_at__isnull=False, bot_woken_at__gt=now)
    shift(bots_turns, delta, "bot_due_at", "bot_woken_at", bot_claimed_at=None)
    shift(Match.objects.filter(order_due_at__gt=now), delta, "order_due_at")
    shift(FollowUp.objects.filter(retry_at__gt=now), delta, "retry_at")
    _shift_offers_and_vacations(delta, now, begun_after=now)
    hooks.clock_set_back.send(Heartbeat, delta=delta, now=now)


def _shift_offers_and_vacations(
    delta: timedelta, now: datetime, begun_after: datetime | None = None
) -> None:
    offers = Match.objects.filter(expires_at__isnull=False)
    away = Player.objects.filter(vacation_until__isnull=False)
    if begun_after:
        offers = offers.filter(created_at__gt=begun_after)
        away = away.filter(vacation_since__gt=begun_after)
    _shift_visibly(offers, delta, now, "expires_at")
    shift(Seat.objects.filter(user__in=away.values("user")), delta, "vacation_until")
    shift(away, delta, "vacation_since", "vacation_until")
