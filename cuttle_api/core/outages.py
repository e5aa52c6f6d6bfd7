"""What this process knows to be wrong with its database."""

import logging
import threading
import time

logger = logging.getLogger(__name__)

LOG_EVERY_SECONDS = 10
DISK_SUSPECT_SECONDS = 10

database_stalled = threading.Event()
"""A circuit breaker. It is set while the database takes connections and does not answer them."""

_failed_at: dict[str, float] = {}
_logged_at: dict[str, float] = {}
_DISK_FULL = "its disk is full"
_DISK_FAILING = "its disk is full or failing"


def record_database_error(error: BaseException) -> None:
    """Logs its cause, but not its text, which can quote a hidden card."""
    cause, now = _cause_of(error.__cause__ or error), time.monotonic()
    _failed_at[cause] = now
    if now - _logged_at.get(cause, -LOG_EVERY_SECONDS) >= LOG_EVERY_SECONDS:
        _logged_at[cause] = now
        logger.error("The database can't be used: %s", cause)


def is_disk_full() -> bool:
    """Whether a write has lately failed for that. The heartbeat tries one every 2 s."""
    since = time.monotonic() - DISK_SUSPECT_SECONDS
    return any(_failed_at.get(cause, since) > since for cause in (_DISK_FULL, _DISK_FAILING))


def _cause_of(error: BaseException) -> str:
    name: str = getattr(error, "sqlite_errorname", type(error).__name__)
    if name in ("SQLITE_FULL", "DiskFull"):
        return _DISK_FULL
    if name.startswith(("SQLITE_IOERR", "IoError")):
        return _DISK_FAILING
    return {
        "SQLITE_BUSY": "another program holds its write lock",
        "OperationalError": "it can't be reached",
    }.get(name, name)
