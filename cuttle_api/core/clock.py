"""The time that services stamp on what they write, and when the request in hand arrived."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import datetime

from django.utils import timezone

_fixed: ContextVar[datetime | None] = ContextVar("fixed", default=None)
arrival: ContextVar[datetime | None] = ContextVar("arrival", default=None)


def now() -> datetime:
    return _fixed.get() or timezone.now()


def arrived_at() -> datetime:
    """What a deadline is compared with, so that waiting for a thread or a lock costs nobody."""
    return min(arrival.get() or now(), now())


@contextmanager
def fixed_at(moment: datetime) -> Iterator[None]:
    """Backdates this thread's writes. The log is append-only, so it can't be done afterwards."""
    token = _fixed.set(moment)
    try:
        yield
    finally:
        _fixed.reset(token)
