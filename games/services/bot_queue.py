"""The queue of built-in bots' turns, which is kept in the matches' own rows."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Count, Min, Q

from cuttle_api.core import clock
from games.models import Match

BATCH = 50
CLAIMED_FOR = timedelta(seconds=5)
MAX_THINKING_TIME = timedelta(seconds=2)


def claim_next_bot_turn() -> tuple[UUID, int] | None:
    """Fair queueing by creator: each waiting turn lowers a user's priority, so none starves."""
    while True:
        now = clock.now()
        is_free = Q(bot_claimed_at=None) | Q(bot_claimed_at__lte=now - CLAIMED_FOR)
        due = Match.objects.filter(is_free, bot_woken_at__isnull=False)
        waiting = due.values_list("creator").annotate(Min("bot_due_at"), Count("id")).order_by()
        if not waiting:
            return None
        creator, _, _ = min(waiting, key=lambda each: each[1] + each[2] * MAX_THINKING_TIME)
        oldest = due.filter(creator=creator).order_by("bot_due_at").values_list("id", "version")
        for match_id, version in oldest[:1]:
            if due.filter(id=match_id, version=version).update(bot_claimed_at=now):
                return match_id, version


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
