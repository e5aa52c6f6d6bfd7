from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Q
from drf_spectacular.utils import extend_schema_serializer, inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import Cursor, CursorPagination
from rest_framework.request import Request

from cuttle_api.core.errors import BadField
from cuttle_api.core.fields import Serializer

MAX_LIMIT = 500


class PageQuery(Serializer):
    cursor = serializers.CharField(
        required=False, max_length=500, help_text="From the `next` or `previous` link of a page."
    )
    limit = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_LIMIT, help_text="How many results a page holds."
    )


def query_params(request: Request) -> dict[str, str]:
    """A blank parameter counts as left out, as when a client has no cursor yet."""
    return {name: value for name, value in request.query_params.dict().items() if value}


class Pagination(CursorPagination):
    """Keyset pagination over every column of the ordering, whose last must be unique.

    DRF's own keeps only the first column, and counts past ties with an offset that stops at 1,000.
    """

    page_size_query_param = "limit"

    def __init__(self, *ordering: str, default_limit: int = 50) -> None:
        self.ordering = ordering
        self.page_size = default_limit

    def paginate_queryset(self, queryset: Any, request: Request, view: Any = None) -> list[Any]:
        PageQuery(data=query_params(request)).is_valid(raise_exception=True)
        self.base_url, size = request.build_absolute_uri(), self.get_page_size(request) or 1
        try:
            # Only a cursor from 0.1.0 has an offset.
            offset, backwards, position = self.decode_cursor(request) or (0, False, None)
            ordering = [_reversed(each) if backwards else each for each in self.ordering or ()]
            values = [] if position is None else str(position).split("|")
            found = self.first_rows(queryset, ordering, values, offset + size + 1)[offset:]
        except (NotFound, ValidationError, ValueError, OverflowError):
            # DRF checks how a cursor is wrapped, but not its contents.
            raise BadField("cursor", "Use a cursor from this list's own links.") from None
        size = self.room_for(found[:size])
        has_more, has_come = len(found) > size, position is not None or offset > 0
        self._rows = found[:size][::-1] if backwards else found[:size]
        self.has_next, self.has_previous = (
            (has_come, has_more) if backwards else (has_more, has_come)
        )
        return self._rows

    def first_rows(self, rows: Any, ordering: list[str], past: list[str], count: int) -> list[Any]:
        """In this order, and after the row with the values in `past`, if it has any."""
        return list(rows.filter(_past(ordering, past) if past else Q()).order_by(*ordering)[:count])

    def room_for(self, rows: list[Any]) -> int:
        """How many of these rows, from the first, fit on a page."""
        return len(rows)

    def get_next_link(self) -> str | None:
        return self._link(self._rows[-1:], backwards=False) if self.has_next else None

    def get_previous_link(self) -> str | None:
        return self._link(self._rows[:1], backwards=True) if self.has_previous else None

    def _link(self, edge: list[Any], backwards: bool) -> str:
        values = [
            str(getattr(row, each.lstrip("-"))) for row in edge for each in self.ordering or ()
        ]
        position: Any = "|".join(values) or None
        return self.encode_cursor(Cursor(0, backwards, position))


def _reversed(column: str) -> str:
    return column[1:] if column.startswith("-") else f"-{column}"


def _past(ordering: list[str], values: list[str]) -> Q:
    """The rows that come after these values."""
    name, beyond = ordering[0].lstrip("-"), "lt" if ordering[0].startswith("-") else "gt"
    later = Q((f"{name}__{beyond}", values[0]))
    if len(values) == 1 or len(ordering) == 1:
        return later
    # The first test alone is what lets the database use an index.
    return Q((f"{name}__{beyond}e", values[0])) & (later | _past(ordering[1:], values[1:]))


@cache
def page_of(serializer: type[Serializer]) -> Serializer:
    """The schema of a list of `serializer`."""
    page = inline_serializer(
        f"{serializer.__name__.removesuffix('Serializer')}Page",
        {
            "results": serializer(many=True),
            "next": serializers.URLField(allow_null=True),
            "previous": serializers.URLField(allow_null=True),
        },
    )
    extend_schema_serializer(many=False)(type(page))
    return page
