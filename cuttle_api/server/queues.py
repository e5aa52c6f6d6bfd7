"""Each queue has workers of its own, so that no kind of work can hold up another."""

from typing import NamedTuple

from loky import cpu_count

MAX_DEFAULT_BOTS = 16
"""Each keeps a database connection, and PostgreSQL allows 100 by default."""


class Queue(NamedTuple):
    name: str
    threads: int = 2
    """In embedded mode, and wherever `processes` is None."""
    processes: int | None = None
    """For work that computes, which threads could not share out."""
    niceness: int = 0
    poll_seconds: float = 0.25
    """The longest that a task waits to be noticed, in embedded mode."""


QUEUES = {
    queue.name: queue
    for queue in [
        # A second thread would think no faster, and would take the interpreter from requests.
        Queue("bots", threads=1, processes=min(cpu_count(), MAX_DEFAULT_BOTS), poll_seconds=0.01),
        Queue("sweeps", threads=3, poll_seconds=0.05),
        Queue("mail"),
        Queue("webhooks", threads=8),
        # A thread, which hears its worker stop and hands the analysis back.
        Queue("analysis", threads=1, niceness=15),
    ]
}

NO_GOSSIP = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
"""Turns off Celery's messages between workers, which nothing here uses."""
