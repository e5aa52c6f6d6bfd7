from functools import cached_property
from typing import Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest

MAX_COUNTED = 2000
_TESTS = ("exact", "gte", "lt", "isnull")


class CappedPaginator(Paginator[Any]):
    """Counting all that is stored would make a list slower as the store grows."""

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[:MAX_COUNTED].count())


class ReviewAdmin(admin.ModelAdmin[Any]):
    """Nothing is added or deleted here, and nothing is changed unless a subclass allows it."""

    paginator = CappedPaginator
    change_list_template = "review/list.html"
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    actions = None

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        """Only what the list's own filters send.

        Django allows any lookup on a model's columns, and `?seed__gt=8` would tell a secret one
        bit at a time.
        """
        columns = [each for each in self.list_filter if isinstance(each, str)]
        named = [getattr(each, "parameter_name", None) for each in self.list_filter]
        return lookup in named or any(
            lookup == f"{column}__{test}" for column in columns for test in _TESTS
        )

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm(f"{self.opts.app_label}.view_{self.opts.model_name}")
