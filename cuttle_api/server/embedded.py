"""Real Celery workers and a beat, in threads of the web process."""

import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from celery.beat import EmbeddedService
from celery.concurrency.thread import TaskPool
from django.conf import settings
from django.db import OperationalError, connection

from bots import leases
from cuttle_api.celery import app, new_app
from cuttle_api.server.queues import NO_GOSSIP, QUEUES, Queue
from cuttle_api.server.web_server import exit_now

STOP_SECONDS = 3


@contextmanager
def embedded_celery() -> Iterator[None]:
    # A request releases the GIL some thirty times, and each time would wait 5 ms for a thinking
    # bot to give it back.
    sys.setswitchinterval(0.0001)
    # The last process may have ended with no time to hand its leases back. A full disk must not
    # stop this one from starting: a lease also runs out by itself.
    with suppress(OperationalError), closing(connection):
        leases.end_all_leases()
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
        stopping = threading.Thread(target=_stop, args=[workers], daemon=True)
        stopping.start()
        stopping.join(STOP_SECONDS)
        if stopping.is_alive():
            # A slow webhook or mail server. Its delivery is tried again after the next start.
            exit_now()


class _Pool(TaskPool):
    def on_apply(self, *args: Any, **kwargs: Any) -> Any:
        # A task that comes after the pool has stopped is dropped. A sweep will find its work.
        with suppress(RuntimeError):
            return super().on_apply(*args, **kwargs)


def _stop(workers: list[Any]) -> None:
    """Joining a worker would wait for its next poll; its pool is all that has work in hand."""
    leases.stopping.set()
    for worker in workers:
        worker.pool.executor.shutdown(wait=False, cancel_futures=True)
    for worker in workers:
        worker.pool.executor.shutdown()


def _start_worker(queue: Queue) -> Any:
    # Celery keeps the choice of queues in the app, so each worker needs its own.
    own_app = new_app()
    own_app.conf.update(CELERY_BROKER_TRANSPORT_OPTIONS={"polling_interval": queue.poll_seconds})
    worker: Any = own_app.WorkController(
        hostname=queue.name,
        queues=[queue.name],
        pool_cls=_Pool,
        concurrency=queue.threads,
        # Without an event loop, Celery refills a full prefetch buffer only every two seconds.
        prefetch_multiplier=0,
        **NO_GOSSIP,
    )
    threading.Thread(target=worker.start, name=f"celery-{queue.name}", daemon=True).start()
    return worker
