import multiprocessing
import os
import signal
import socket
from argparse import ArgumentParser
from multiprocessing.connection import wait
from typing import Any

from celery.platforms import set_pdeathsig  # type: ignore[attr-defined]
from django.core.management.base import BaseCommand, CommandError

from cuttle_api.celery import app
from cuttle_api.management.full_stack import require_full_stack
from cuttle_api.server.queues import NO_GOSSIP, QUEUES, Queue


class Command(BaseCommand):
    help = "Play the bots' turns and do the background work, on the full stack."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--queue", action="append", choices=QUEUES, help="may be repeated; default: all"
        )
        parser.add_argument(
            "--bots",
            type=int,
            help="how many think at once; default: one for each core that it may use, up to 16",
        )

    def handle(self, *, queue: list[str] | None, bots: int | None, **_: Any) -> None:
        require_full_stack("A worker")
        if bots is not None and bots < 1:
            raise CommandError("--bots must be 1 or more.")
        queues = {**QUEUES, "bots": QUEUES["bots"]._replace(processes=bots)} if bots else QUEUES
        fork = multiprocessing.get_context("fork")
        children = [fork.Process(target=_work, args=[queues[name]]) for name in queue or queues]
        for child in children:
            child.start()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        try:
            wait([child.sentinel for child in children])
            raise CommandError("A queue's worker has died. Start this command again.")
        except KeyboardInterrupt:
            pass
        finally:
            for child in children:
                child.terminate()
            for child in children:
                child.join()


def _work(queue: Queue) -> None:
    set_pdeathsig("SIGKILL")
    os.nice(queue.niceness)
    worker: Any = app.Worker(
        hostname=f"{queue.name}-{os.getpid()}@{socket.gethostname()}",
        queues=[queue.name],
        pool_cls="prefork" if queue.processes else "threads",
        concurrency=queue.processes or queue.threads,
        # Threads acknowledge only when Celery's loop next wakes, which would stall a small buffer.
        prefetch_multiplier=1 if queue.processes else 0,
        quiet=True,
        redirect_stdouts=False,
        **NO_GOSSIP,
    )
    worker.start()
