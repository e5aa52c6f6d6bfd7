"""The long-lived database connection of each thread."""

import select
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper

MIGRATION_LOCK = 0x637574746C65


def drop_dead_connection(**_: Any) -> None:
    """So that the first request after PostgreSQL restarts succeeds.

    An idle connection has something to read only if the server has closed it. Django's own health
    check would cost every request a round trip.
    """
    database = connections[DEFAULT_DB_ALIAS]
    if database.vendor != "postgresql" or database.connection is None or database.in_atomic_block:
        return
    if not database.connection.closed:
        poller = select.poll()
        poller.register(database.connection.fileno(), select.POLLIN)
        if not poller.poll(0):
            return
    database.close()


def configure_session(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """A machine that dies in mid-move must not keep its match locked.

    PgBouncer refuses a connection that names this among its startup options.
    """
    has_own = "idle_in_transaction" in connection.settings_dict["OPTIONS"].get("options", "")
    if connection.vendor == "postgresql" and not has_own:
        with connection.wrap_database_errors:
            connection.connection.execute("SET idle_in_transaction_session_timeout = '30s'")


@contextmanager
def migration_lock() -> Iterator[None]:
    """Web processes that start together take turns to migrate."""
    database = connections[DEFAULT_DB_ALIAS]
    try:
        if database.vendor == "postgresql":
            with database.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
    finally:
        # Closing ends the session, and so its lock. A pooler resets the session instead.
        database.close()
