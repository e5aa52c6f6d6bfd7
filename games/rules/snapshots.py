"""States are made of tuples, and JSON of lists."""

from typing import Any


def as_lists(value: Any) -> Any:
    if not isinstance(value, tuple):
        return value
    return [as_lists(item) if isinstance(item, tuple) else item for item in value]


def as_tuples(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    return tuple([as_tuples(item) if isinstance(item, list) else item for item in value])
