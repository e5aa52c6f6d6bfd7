from functools import cache
from typing import Any

from django.core.exceptions import ValidationError
from drf_spectacular.utils import extend_schema_serializer, inline_serializer
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request

from accounts.errors import BadField

MAX_LIMIT = 500


class PageQuery(serializers.Serializer[Any]):
    cursor = serializers.CharField(
        required=False, max_length=500, help_text="From the `next` or `previous` link of a page."
    )
    limit = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_LIMIT, help_text="How many results a page holds."
    )


def given_query(request: Request) -> dict[str, str]:
    """A blank parameter counts as left out, as when a client has no cursor yet."""
    return {name: value for name, value in request.query_params.dict().items() if value}


class Pages(CursorPagination):
    page_size_query_param = "limit"

    def __init__(self, *ordering: str, default_limit: int = 50) -> None:
        self.ordering = ordering
        self.page_size = default_limit

    def paginate_queryset(
        self, queryset: Any, request: Request, view: Any = None
    ) -> list[Any] | None:
        PageQuery(data=given_query(request)).is_valid(raise_exception=True)
        try:
            return super().paginate_queryset(queryset, request, view)
        except (NotFound, ValidationError, ValueError, OverflowError):
            # DRF checks how a cursor is wrapped, but hands its contents straight to the filter.
            raise BadField("cursor", "Use a cursor from this list's own links.") from None


@cache
def page_of(shape: type[serializers.Serializer[Any]]) -> serializers.Serializer[Any]:
    """The schema of a list of `shape`."""
    page = inline_serializer(
        f"{shape.__name__.removesuffix('Serializer')}Page",
        {
            "results": shape(many=True),
            "next": serializers.URLField(allow_null=True),
            "previous": serializers.URLField(allow_null=True),
        },
    )
    extend_schema_serializer(many=False)(type(page))
    return page
