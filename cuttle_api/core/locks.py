"""Locks on more than a row, and how background work shares SQLite's single write lock."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from typing import Any

from django.db import transaction
from django.db.models import Model, QuerySet

from cuttle_api.core.prepared_rows import database, fetch

ROWS_A_TRANSACTION = 100
"""Few enough that background work holds the write lock for well under 100 ms."""
LONGEST_PAUSE_SECONDS = 0.1


class Lock(IntEnum):
    PAIRING = 1
    RATINGS = 2
    REUSED_CODES = 3
    SUPERUSERS = 4


def advisory_lock(lock: Lock) -> None:
    """Held until the commit, by one transaction in the whole service. SQLite does that already."""
    if database().vendor == "postgresql":
        fetch("SELECT pg_advisory_xact_lock(%s)", lock.value)


def wait_for_writers(model: type[Model]) -> None:
    """And keep new ones out until this transaction ends. On SQLite it is the only writer."""
    if database().vendor == "postgresql":
        with database().cursor() as cursor:
            cursor.execute(f"LOCK TABLE {model._meta.db_table} IN EXCLUSIVE MODE")


@contextmanager
def background_transaction() -> Iterator[None]:
    """On SQLite it then pauses for as long as it took.

    SQLite keeps no queue of writers. They poll, so a loop of transactions would starve a move.
    """
    with transaction.atomic():
        started = time.monotonic()
        yield
    if database().vendor == "sqlite" and not database().in_atomic_block:
        time.sleep(min(time.monotonic() - started, LONGEST_PAUSE_SECONDS))


def delete_in_batches(rows: QuerySet[Any]) -> None:
    while keys := list(rows.values_list("pk", flat=True)[:ROWS_A_TRANSACTION]):
        with background_transaction():
            rows.filter(pk__in=keys).delete()
