"""A real Celery worker and beat, in threads of the web process."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService
from django.conf import settings

from cuttle_api.celery import app

WORKER_THREADS = 2


@contextmanager
def embedded_celery() -> Iterator[None]:
    worker: Any = app.WorkController(
        pool_cls="threads",
        concurrency=WORKER_THREADS,
        # Without an event loop, Celery refills a full prefetch buffer only every two seconds.
        prefetch_multiplier=0,
        without_heartbeat=True,
        without_mingle=True,
        without_gossip=True,
    )
    threading.Thread(target=worker.start, name="celery-worker", daemon=True).start()
    # Left to itself, an embedded beat keeps a schedule file in the current folder.
    beat: Any = EmbeddedService(app, thread=True, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    beat.start()
    # Tasks that were queued in memory went with the last process.
    for sweep in settings.CELERY_BEAT_SCHEDULE:
        app.send_task(sweep)
    try:
        yield
    finally:
        # Joining the worker would wait for its next poll; its pool is all that has work in hand.
        worker.pool.stop()
