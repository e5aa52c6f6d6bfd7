"""Each socket is an open file. When they run out, the event loop resets connections in silence."""

import logging
import os
import time
from contextlib import ExitStack, suppress

logger = logging.getLogger(__name__)

ENOUGH = (1 << 20, 1 << 16, 10_240)
"""The highest that works is taken. macOS reports no hard limit, but has one."""
SPARE = 8
LOG_EVERY_SECONDS = 60


class OpenFiles:
    def __init__(self) -> None:
        self._limit: int | None = None
        self._quiet_until = 0.0

    def raise_limit(self) -> None:
        try:
            import resource  # noqa: PLC0415
        except ImportError:
            return  # Windows has no such limit.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in ENOUGH:
            with suppress(OSError, ValueError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, allowed), hard))
                break
        self._limit = resource.getrlimit(resource.RLIMIT_NOFILE)[0]

    def warn_if_used_up(self) -> None:
        if self._limit is None or time.monotonic() < self._quiet_until:
            return
        if not _can_open(SPARE):
            self._quiet_until = time.monotonic() + LOG_EVERY_SECONDS
            logger.error(
                "The limit of %d open files is reached, and new connections are reset. "
                "Raise the hard limit: ulimit -Hn, or LimitNOFILE for systemd",
                self._limit,
            )


def _can_open(count: int) -> bool:
    with ExitStack() as files:
        try:
            for _ in range(count):
                files.callback(os.close, os.open(os.devnull, os.O_RDONLY))
        except OSError:
            return False
    return True


open_files = OpenFiles()
