"""Pages of a match's log. With some decks, every entry moves hundreds of cards."""

from bisect import bisect_right
from itertools import accumulate
from typing import Any

from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast, Length
from rest_framework.request import Request

from cuttle_api.core.paging import MAX_LIMIT, Pagination
from games.models import Move

MOST_EVENT_BYTES = 400_000
"""As stored. A full page of a supplied deck has far fewer."""


class LogPagination(Pagination):
    def __init__(self) -> None:
        super().__init__("version", default_limit=MAX_LIMIT)

    def entries(self, log: QuerySet[Move], request: Request) -> list[Move]:
        """The database weighs them first, so that those which don't fit are never loaded."""
        weighed = log.only("match", "version").annotate(size=Length(Cast("events", TextField())))
        versions = [each.version for each in self.paginate_queryset(weighed, request)]
        return list(log.filter(version__range=(versions[0], versions[-1]))) if versions else []

    def room_for(self, rows: list[Any]) -> int:
        return max(1, bisect_right(list(accumulate(row.size for row in rows)), MOST_EVENT_BYTES))
