"""A finished match's analysis: asked for by anyone who may see it, and computed once."""

import threading
import time
from collections.abc import Iterator
from datetime import timedelta
from random import Random
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.utils import timezone

from bots.models import Analysis
from bots.strategies.review import review_move
from games.models import Match
from games.rules.referee import MOVE, judge
from games.rules.values import Json
from games.selectors import entries_after, opening

LEASE = timedelta(seconds=20)
"""An analysis that has not been heard of for this long is queued again."""
RENEW_SECONDS = 5
MAX_FAILURES = 3
COSTLY_MISTAKE = 0.12
LARGE_SWING = 0.25

stopping = threading.Event()
"""Set by a server that must wait for its threads before it exits."""


def request_analysis(match: Match) -> bool:
    """Whether it is new, and so needs a task."""
    due_at = timezone.now() + LEASE
    return Analysis.objects.get_or_create(match=match, defaults={"due_at": due_at})[1]


def end_all_leases() -> None:
    """For a server that knows that no other process is computing one."""
    Analysis.objects.filter(due_at__isnull=False).update(due_at=timezone.now())


def claim_overdue_analyses() -> list[tuple[UUID, int]]:
    now = timezone.now()
    overdue = Analysis.objects.filter(due_at__lte=now)
    if not overdue.exists():
        return []
    with transaction.atomic():
        claimed = list(
            overdue.select_for_update(skip_locked=True).values_list("match", "attempts")[:100]
        )
        overdue.filter(match__in=[match_id for match_id, _ in claimed]).update(due_at=now + LEASE)
    return claimed


def compute_analysis(match_id: UUID, attempts: int) -> None:
    waiting = Analysis.objects.filter(match=match_id, moves__isnull=True, due_at__isnull=False)
    # A copy of this task finds the count changed.
    if not waiting.filter(attempts=attempts).update(
        attempts=attempts + 1, due_at=timezone.now() + LEASE
    ):
        return
    moves, renewed_at = [], time.monotonic()
    try:
        for move in analyse(Match.objects.get(id=match_id)):
            if stopping.is_set():
                waiting.update(due_at=timezone.now())
                return
            if time.monotonic() - renewed_at > RENEW_SECONDS:
                waiting.update(due_at=timezone.now() + LEASE)
                renewed_at = time.monotonic()
            moves.append(move)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # Only errors count towards giving up. A restart says nothing about the match.
        waiting.update(failures=F("failures") + 1)
        waiting.filter(failures__gte=MAX_FAILURES).update(due_at=None)
        raise
    waiting.update(moves=moves, due_at=None)


def with_mistakes(moves: list[Json]) -> list[Json]:
    """Worked out when read, so that stored analyses have it too."""
    return [
        {**move, "mistake": move["turning_point"] and move["loss"] >= COSTLY_MISTAKE}
        for move in moves
    ]


def analyse(match: Match) -> Iterator[Json]:
    rules, standing = match.rules, opening(match)
    last_chances: dict[int, float] = {}
    for entry in list(entries_after(match, 0)):
        if entry.kind == MOVE:
            move = rules.parse_move(entry.notation)
            review = review_move(rules, standing.state, move, Random(entry.version))
            swing = abs(review.win_chance - last_chances.get(review.seat, review.win_chance))
            last_chances[review.seat] = review.win_chance
            yield (
                {
                    "version": entry.version,
                    "seat": review.seat,
                    "move": entry.notation,
                    "win_chance": round(review.win_chance, 3),
                    "best": str(review.best),
                    "best_text": rules.describe(standing.state, review.best),
                    "loss": round(review.loss, 3),
                    "forced": len(rules.legal_moves(standing.state)) == 1,
                    "turning_point": review.loss >= COSTLY_MISTAKE or swing >= LARGE_SWING,
                }
            )
        standing = judge(rules, standing, entry.act).standing
