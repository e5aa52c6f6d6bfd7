"""Frees the threads that wait on a PostgreSQL which has frozen.

Its machine still acknowledges each packet, so no TCP timeout fires, and its own statement timeout
can't. So one thread probes it, and another cuts this process's connections if that gets no answer.
"""

import logging
import os
import socket
import threading
import time
from contextlib import suppress
from typing import Any
from weakref import WeakSet

import psycopg
from django.db import Error as DatabaseError
from django.db.backends.signals import connection_created

from cuttle_api.core.outages import database_stalled
from cuttle_api.core.prepared_rows import database, fetch

logger = logging.getLogger(__name__)

TICK_SECONDS = 0.5
STALLED_AFTER_TICKS = 7
"""Ticks and not seconds, so that a pause of this process is not blamed on the database."""


class Watchdog:
    def __init__(self) -> None:
        self._connections: WeakSet[psycopg.Connection[Any]] = WeakSet()
        self._adding = threading.Lock()
        self._silent_ticks = 0

    def start(self) -> None:
        connection_created.connect(self._track, weak=False)
        for work in (self._probe, self._watch):
            threading.Thread(target=work, name="watchdog", daemon=True).start()

    def _track(self, connection: Any, **_: Any) -> None:
        with self._adding:
            self._connections.add(connection.connection)

    def _probe(self) -> None:
        while True:
            started = time.monotonic()
            try:
                fetch("SELECT 1")
                has_answered = True
            except DatabaseError:
                database().close()
                # A prompt refusal blocks no thread, so it needs no breaker.
                has_answered = time.monotonic() - started < TICK_SECONDS
            if has_answered:
                self._silent_ticks = 0
                if database_stalled.is_set():
                    logger.warning("The database is no longer stalled")
                    database_stalled.clear()
            time.sleep(TICK_SECONDS)

    def _watch(self) -> None:
        while True:
            time.sleep(TICK_SECONDS)
            self._silent_ticks += 1
            if self._silent_ticks % STALLED_AFTER_TICKS == 0:
                if not database_stalled.is_set():
                    logger.error("The database does not answer. Requests get a 503 until it does")
                database_stalled.set()
                self._cut_connections()

    def _cut_connections(self) -> None:
        """Whoever waits on one gets an error, and PostgreSQL will roll its transaction back."""
        with self._adding:
            connections = list(self._connections)
        for connection in connections:
            with (
                suppress(psycopg.Error, OSError),
                socket.socket(fileno=os.dup(connection.fileno())) as copy,
            ):
                copy.shutdown(socket.SHUT_RDWR)
