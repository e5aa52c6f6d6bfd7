"""Queues Celery tasks without ever making a request wait for the broker.

A task is a hint: if it is dropped here, a sweep finds the work in the database.
"""

import contextlib
import logging
import os
import queue
import threading
from typing import Any

from celery import Signature

logger = logging.getLogger(__name__)

MAX_UNSENT = 1000


class _Sender:
    def __init__(self) -> None:
        self._reset()
        if hasattr(os, "register_at_fork"):  # Windows has no fork.
            os.register_at_fork(after_in_child=self._reset)

    def _reset(self) -> None:
        self._unsent: queue.Queue[Signature[Any]] = queue.Queue(MAX_UNSENT)
        self._thread = threading.Thread(target=self._send_forever, name="enqueue", daemon=True)
        self._starting = threading.Lock()

    def enqueue(self, task: "Signature[Any]") -> None:
        with self._starting:
            if self._thread.ident is None:
                self._thread.start()
        with contextlib.suppress(queue.Full):
            self._unsent.put_nowait(task)

    def _send_forever(self) -> None:
        failing = False
        while True:
            try:
                self._unsent.get().apply_async(retry=False)
            except Exception as error:
                if not failing:
                    logger.warning("Tasks wait for a sweep until the broker is back: %r", error)
                failing = True
            else:
                failing = False


enqueue = _Sender().enqueue
