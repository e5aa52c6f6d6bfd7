"""A web process's proof, in the database, that players can reach the service."""

import threading
import time
from contextlib import suppress

from django.db import Error as DatabaseError
from django.db import close_old_connections

from cuttle_api.connections import drop_dead_connection
from games.services.downtime import LONGEST_GAP, beat_heart

EVERY_SECONDS = 2


class Heart:
    def __init__(self) -> None:
        self._beat_at: float | None = None

    def start(self) -> None:
        self._beat_at = 0
        threading.Thread(target=self._beat_for_ever, name="heartbeat", daemon=True).start()

    def catch_up(self) -> None:
        """Before a request can meet a clock, any gap that this process has had is credited."""
        if self._beat_at is not None and time.time() - self._beat_at > LONGEST_GAP.total_seconds():
            self._beat()

    def _beat(self) -> None:
        # The wall clock, since the monotonic one stands still while a laptop sleeps.
        started_at = time.time()
        beat_heart()
        self._beat_at = started_at

    def _beat_for_ever(self) -> None:
        while True:
            with suppress(DatabaseError):
                close_old_connections()
                drop_dead_connection()
                self._beat()
            time.sleep(EVERY_SECONDS)


heart = Heart()
