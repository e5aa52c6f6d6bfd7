"""Each queue has workers of its own, so that no kind of work can hold up another."""

import os
from typing import NamedTuple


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
        Queue("bots", threads=1, processes=os.cpu_count() or 1, poll_seconds=0.01),
        Queue("sweeps", threads=3, poll_seconds=0.05),
        Queue("mail"),
        Queue("webhooks", threads=8),
        Queue("analysis", threads=1, processes=1, niceness=15),
    ]
}

ALONE = {"without_heartbeat": True, "without_mingle": True, "without_gossip": True}
"""Workers have nothing to tell each other."""
