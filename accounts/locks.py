from enum import IntEnum

from accounts.rows import database, fetch


class Lock(IntEnum):
    PAIRING = 1
    RATINGS = 2
    TALLIES = 3


def hold_until_commit(lock: Lock) -> None:
    """One transaction at a time, in the whole service. On SQLite that is so already."""
    if database().vendor == "postgresql":
        fetch("SELECT pg_advisory_xact_lock(%s)", lock.value)
