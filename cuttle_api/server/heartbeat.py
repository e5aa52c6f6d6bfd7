"""A web process's proof, in the database, that players can reach the service."""

import logging
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import Error as DatabaseError
from django.db import close_old_connections
from django.utils import timezone

from cuttle_api.core.outages import record_database_error
from cuttle_api.server.connections import drop_dead_connection
from games.models import WebProcess
from games.services.downtime import LONGEST_GAP, record_heartbeat

logger = logging.getLogger(__name__)

EVERY_SECONDS = 2
SMALLEST_STEP_SECONDS = 1
LONGEST_REQUEST = timedelta(minutes=1)
"""One that hangs must not stop every clock from running out."""


class HeartbeatThread:
    def __init__(self) -> None:
        self._id = uuid.uuid4()
        self._beat_at: float | None = None
        self._offset = _clock_offset()
        self._writes: dict[object, datetime] = {}

    def start(self) -> None:
        self._beat_at = 0
        threading.Thread(target=self._run, name="heartbeat", daemon=True).start()

    @contextmanager
    def serving_write(self) -> Iterator[datetime]:
        """Yields the time of its arrival. No later deadline is enforced until it is answered."""
        key = object()
        self._writes[key] = timezone.now()
        try:
            yield self._writes[key]
        finally:
            del self._writes[key]

    def catch_up(self) -> None:
        """Before a request can meet a clock, credit any gap or step that this process has had."""
        if self._beat_at is None:
            return
        has_stepped = abs(_clock_offset() - self._offset) > SMALLEST_STEP_SECONDS
        if has_stepped or abs(time.time() - self._beat_at) > LONGEST_GAP.total_seconds():
            self._beat()

    def _beat(self) -> None:
        started_at, offset, now = time.time(), _clock_offset(), timezone.now()
        # The monotonic clock stands still while a laptop sleeps, so that counts as a step too.
        step = offset - self._offset
        has_stepped = abs(step) > SMALLEST_STEP_SECONDS
        served_until = max(min([now, *self._writes.copy().values()]), now - LONGEST_REQUEST)
        record_heartbeat(
            WebProcess(id=self._id, served_until=served_until), clock_stepped=has_stepped
        )
        self._beat_at, self._offset = started_at, offset
        if has_stepped:
            logger.warning(
                "This machine's clock stepped by %+.0f s. Nobody is charged for it", step
            )

    def _run(self) -> None:
        while True:
            try:
                close_old_connections()
                drop_dead_connection()
                self._beat()
            except DatabaseError as error:
                record_database_error(error)
            time.sleep(EVERY_SECONDS)


def _clock_offset() -> float:
    return time.time() - time.monotonic()


heartbeat = HeartbeatThread()
