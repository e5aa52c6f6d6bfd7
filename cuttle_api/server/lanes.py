"""The queues in front of the request threads. Past capacity they refuse, and don't grow."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")

BURST_SECONDS = 2.0
"""A queue that has not been empty for this long is no burst, but more than the threads can do."""


class Lane:
    """A pool of threads, for the event loop's use alone.

    A burst may queue up to `longest` requests. A lasting overload is held to `standing`, so that
    those which are accepted are still prompt.
    """

    def __init__(
        self, name: str, threads: int, standing: int, longest: int, niceness: int = 0
    ) -> None:
        self.name = name
        self.pool = ThreadPoolExecutor(threads, name, _give_way, (niceness,))
        self._standing, self._longest = standing, longest
        self._waiting = -threads
        self._empty_at = time.monotonic()

    @property
    def is_full(self) -> bool:
        is_overloaded = time.monotonic() - self._empty_at > BURST_SECONDS
        return self._waiting >= (self._standing if is_overloaded else self._longest)

    async def run(self, work: Callable[..., Result], *arguments: Any) -> Result:
        if self._waiting <= 0:
            self._empty_at = time.monotonic()
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.pool, work, *arguments)
        finally:
            self._waiting -= 1


def _give_way(niceness: int) -> None:
    # Elsewhere it would lower the whole process's priority, and not this thread's.
    if niceness and sys.platform == "linux":
        os.nice(niceness)
