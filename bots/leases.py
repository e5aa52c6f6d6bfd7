"""Slow work that a row asks for. A worker holds a lease on it, and a sweep finds what is lost."""

import threading
import time
from collections.abc import Callable, Iterator
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from bots.models import Analysis, Trial
from games.rules.values import Json

LEASE = timedelta(seconds=20)
"""Work that has not been heard of for this long is queued again."""
RENEW_SECONDS = 5
MAX_FAILURES = 3
LEASED = (Analysis, Trial)

stopping = threading.Event()
"""Set by a server that must wait for its threads before it exits."""


def end_all_leases() -> None:
    """For a server that knows that no other process holds one."""
    for model in LEASED:
        model.objects.filter(due_at__isnull=False).update(due_at=timezone.now())


def claim_overdue(rows: QuerySet[Any]) -> list[tuple[UUID, int]]:
    now = timezone.now()
    overdue = rows.filter(due_at__lte=now)
    if not overdue.exists():
        return []
    with transaction.atomic():
        claimed = list(
            overdue.select_for_update(skip_locked=True).values_list("pk", "attempts")[:100]
        )
        overdue.filter(pk__in=[key for key, _ in claimed]).update(due_at=now + LEASE)
    return claimed


def compute(
    row: QuerySet[Any], attempts: int, field: str, work: Callable[[], Iterator[Json | None]]
) -> None:
    """Stores in `field` all that `work` yields, but for None, which is only a chance to stop."""
    waiting = row.filter(due_at__isnull=False)
    # A copy of this task finds the count changed.
    if not waiting.filter(attempts=attempts).update(
        attempts=attempts + 1, due_at=timezone.now() + LEASE
    ):
        return
    results, renewed_at = [], time.monotonic()
    try:
        for result in work():
            if stopping.is_set():
                waiting.update(due_at=timezone.now())
                return
            if time.monotonic() - renewed_at > RENEW_SECONDS:
                if not waiting.update(due_at=timezone.now() + LEASE):
                    return
                renewed_at = time.monotonic()
            if result is not None:
                results.append(result)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # Only errors count towards giving up. A restart says nothing about the work.
        waiting.update(failures=F("failures") + 1)
        waiting.filter(failures__gte=MAX_FAILURES).update(due_at=None)
        raise
    waiting.update(**{field: results}, due_at=None)
