"""Real Celery workers and a beat, in threads of the web process."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from celery.beat import EmbeddedService
from django.conf import settings

from bots import analysis
from cuttle_api.celery import app, new_app
from cuttle_api.queues import ALONE, QUEUES, Queue


@contextmanager
def embedded_celery() -> Iterator[None]:
    # A request lets go of the interpreter some thirty times, and each time would wait 5 ms for a
    # thinking bot to give it back.
    sys.setswitchinterval(0.0001)
    workers = [_start_worker(queue) for queue in QUEUES.values()]
    # Left to itself, an embedded beat keeps a schedule file in the current folder.
    beat: Any = EmbeddedService(app, thread=True, scheduler_cls=settings.CELERY_BEAT_SCHEDULER)
    beat.start()
    # Tasks that were queued in memory went with the last process.
    for sweep in settings.CELERY_BEAT_SCHEDULE:
        app.send_task(sweep)
    try:
        yield
    finally:
        analysis.stopping.set()
        # Joining a worker would wait for its next poll; its pool is all that has work in hand.
        for worker in workers:
            worker.pool.executor.shutdown(cancel_futures=True)


def _start_worker(queue: Queue) -> Any:
    # Celery keeps the choice of queues in the app, so each worker needs its own.
    own_app = new_app()
    own_app.conf.update(CELERY_BROKER_TRANSPORT_OPTIONS={"polling_interval": queue.poll_seconds})
    worker: Any = own_app.WorkController(
        hostname=queue.name,
        queues=[queue.name],
        pool_cls="threads",
        concurrency=queue.threads,
        # Without an event loop, Celery refills a full prefetch buffer only every two seconds.
        prefetch_multiplier=0,
        **ALONE,
    )
    threading.Thread(target=worker.start, name=f"celery-{queue.name}", daemon=True).start()
    return worker
