"""Async code reads the database on a few shared threads, so that whoever waits holds none."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync
from django.db import OperationalError

from cuttle_api.core.outages import database_stalled

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

READER_THREADS = 2

_readers = ThreadPoolExecutor(READER_THREADS, thread_name_prefix="live-reader")


async def read(
    query: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    if database_stalled.is_set():
        raise OperationalError("The database does not answer.")
    in_thread = DatabaseSyncToAsync(query, thread_sensitive=False, executor=_readers)
    result: Result = await in_thread(*args, **kwargs)
    return result
