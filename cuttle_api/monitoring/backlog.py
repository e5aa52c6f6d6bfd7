"""How far behind the background work is, as the database tells it."""

from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Count, Min, QuerySet
from django.utils import timezone

from bots.models import Analysis, Trial
from games import hooks
from games.models import Delivery, FollowUp, Match, Move, Notice, Source, TournamentWakeUp

GRACE = timedelta(seconds=10)
RECENT_ENTRIES = 1000


class Overdue(NamedTuple):
    work: str
    items: int
    oldest_seconds: float


def overdue_work() -> list[Overdue]:
    matches = Match.objects.all()
    return [
        _overdue("bot_turns", matches.filter(bot_woken_at__isnull=False), "bot_due_at"),
        _overdue("standing_orders", matches, "order_due_at"),
        _overdue("deadlines", matches, "deadline"),
        _overdue("analyses", Analysis.objects.all(), "due_at"),
        _overdue("trials", Trial.objects.all(), "due_at"),
        *(
            _overdue(name, FollowUp.objects.filter(handler=name), "created_at")
            for name in hooks.end_handlers
        ),
        _overdue("tournament_rounds", TournamentWakeUp.objects.all(), "created_at"),
        _overdue("notices", Notice.objects.all(), "owed_at"),
        # An app's wait for its own address, which says nothing about this server.
        _overdue("deliveries", Delivery.objects.filter(webhook__app=None), "due_at"),
    ]


def _overdue(work: str, rows: QuerySet[Any], due_column: str) -> Overdue:
    now = timezone.now()
    late = rows.filter(**{f"{due_column}__lt": now - GRACE})
    found = late.aggregate(items=Count("*"), oldest=Min(due_column))
    return Overdue(work, found["items"], (now - (found["oldest"] or now)).total_seconds())


def bot_delay_quantiles() -> dict[str, float]:
    """Seconds from a bot's turn beginning to its move, over the newest entries of all logs."""
    newest = Move.objects.order_by("-id").values_list("source", "seconds_taken")[:RECENT_ENTRIES]
    delays = sorted(seconds for source, seconds in newest if source == Source.BOT)
    return {str(q): delays[int(q * (len(delays) - 1))] for q in (0.5, 0.95, 1) if delays}
