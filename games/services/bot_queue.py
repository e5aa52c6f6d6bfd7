"""The queue of built-in bots' turns, which is kept in the matches' own rows."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Exists, Min, OuterRef, Q

from accounts.models import UserKind
from cuttle_api.core import clock
from games.models import Match, Seat

BATCH = 50
CLAIMED_FOR = timedelta(seconds=5)
MAX_THINKING_TIME = timedelta(seconds=2)
PLAYERS_HEAD_START = timedelta(minutes=2)
"""Of a turn that a player waits for, over one in a match between built-in bots."""


def claim_next_bot_turn() -> tuple[UUID, int] | None:
    """Fair queueing by creator: each waiting turn lowers a user's priority, so none starves."""
    players = Seat.objects.filter(match=OuterRef("id")).exclude(user__kind=UserKind.BUILTIN_BOT)
    while True:
        now = clock.now()
        is_free = Q(bot_claimed_at=None) | Q(bot_claimed_at__lte=now - CLAIMED_FOR)
        due = Match.objects.filter(is_free, bot_woken_at__isnull=False)
        marked = due.annotate(is_awaited=Exists(players))
        queues = marked.values("creator", "is_awaited").order_by()
        waiting = queues.annotate(since=Min("bot_due_at"), turns=Count("id"))
        if not waiting:
            return None
        first = min(waiting, key=_served_at)
        own = marked.filter(creator=first["creator"], is_awaited=first["is_awaited"])
        for match_id, version in own.order_by("bot_due_at").values_list("id", "version")[:1]:
            if due.filter(id=match_id, version=version).update(bot_claimed_at=now):
                return match_id, version


def _served_at(queue: Mapping[str, Any]) -> datetime:
    at: datetime = queue["since"] + queue["turns"] * MAX_THINKING_TIME
    return at if queue["is_awaited"] else at + PLAYERS_HEAD_START


def count_lost_bot_turns(*, woken_before: datetime) -> int:
    """Those whose task seems lost. Each is marked as queued, so that it is counted once."""
    overdue = Match.objects.filter(bot_woken_at__lte=woken_before)
    # An idle sweep takes no write lock, which on SQLite is the whole database.
    if not overdue.exists():
        return 0
    with transaction.atomic():
        oldest = overdue.select_for_update(skip_locked=True, no_key=True).order_by("bot_woken_at")
        lost = list(oldest.values_list("id", flat=True)[:BATCH])
        return Match.objects.filter(id__in=lost).update(bot_woken_at=clock.now())
