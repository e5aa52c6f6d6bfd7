"""Async code reads the database on a few shared threads, so that whoever waits holds none."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

READER_THREADS = 2

_readers = ThreadPoolExecutor(READER_THREADS, thread_name_prefix="live-reader")


async def read(
    query: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Result:
    in_thread = DatabaseSyncToAsync(query, thread_sensitive=False, executor=_readers)
    result: Result = await in_thread(*args, **kwargs)
    return result
