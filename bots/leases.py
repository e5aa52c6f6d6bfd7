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

Work = Callable[[list[Any]], Iterator[Json | None]]
"""Given the steps so far, it yields those that are left."""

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


def compute(row: QuerySet[Any], attempts: int, field: str, work: Work, steps_a_turn: int) -> bool:
    """Takes the work a few steps further. True if it is to be queued again, behind the others.

    After the last step, `field` has what each step yielded, unless that was None.
    """
    waiting = row.filter(due_at__isnull=False)
    # A copy of this task finds the count changed.
    if not waiting.filter(attempts=attempts).update(
        attempts=attempts + 1, due_at=timezone.now() + LEASE
    ):
        return False
    held = waiting.filter(attempts=attempts + 1)
    steps, renewed_at = held.values_list("steps", flat=True).first() or [], time.monotonic()
    pause_at = len(steps) + steps_a_turn
    try:
        for step in work(list(steps)):
            if stopping.is_set():
                held.update(steps=steps, due_at=timezone.now())
                return False
            steps.append(step)
            if len(steps) == pause_at:
                return bool(held.update(steps=steps, due_at=timezone.now() + LEASE))
            if time.monotonic() - renewed_at > RENEW_SECONDS:
                if not held.update(due_at=timezone.now() + LEASE):
                    return False
                renewed_at = time.monotonic()
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # Only errors count towards giving up. A restart says nothing about the work.
        waiting.update(failures=F("failures") + 1)
        waiting.filter(failures__gte=MAX_FAILURES).update(due_at=None)
        raise
    results = [step for step in steps if step is not None]
    waiting.update(**{field: results}, steps=None, due_at=None)
    return False
