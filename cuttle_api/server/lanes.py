"""The queues in front of the request threads. Past capacity they refuse, and don't grow."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

Result = TypeVar("Result")

BURST_SECONDS = 2.0
"""A queue that has not been empty for this long is no burst, but more than the threads can do."""


class Lane:
    """A pool of threads, for the event loop's use alone.

    A burst may queue up to `longest` requests. A lasting overload is held to `standing`, so that
    those which are accepted are still prompt. Reads and writes are counted apart, so that no move
    is refused for a crowd of readers.
    """

    def __init__(self, name: str, threads: int, standing: int, longest: int) -> None:
        self.pool = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._threads, self._standing, self._longest = threads, standing, longest
        self._unfinished = Counter[bool]()
        self._empty_at = time.monotonic()

    def is_full(self, is_read: bool) -> bool:
        is_overloaded = time.monotonic() - self._empty_at > BURST_SECONDS
        most = self._standing if is_overloaded else self._longest
        return self._unfinished[is_read] >= self._threads + most

    async def run(self, is_read: bool, work: Callable[..., Result], *arguments: Any) -> Result:
        if self._unfinished.total() <= self._threads:
            self._empty_at = time.monotonic()
        self._unfinished[is_read] += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self.pool, work, *arguments)
        finally:
            self._unfinished[is_read] -= 1
