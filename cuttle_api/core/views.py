"""The base of every API view."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, ClassVar, Literal, TypeVar

from django.db.models import Model, QuerySet
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from cuttle_api.core.access import ANYONE, Grant, Scope
from cuttle_api.core.errors import InsufficientScope
from cuttle_api.core.fields import Serializer
from cuttle_api.core.pages import site_url
from cuttle_api.core.paging import Pagination, query_params
from cuttle_api.core.rate_limits import WRITE, RateLimit

if TYPE_CHECKING:
    from django.contrib.auth.models import _User

Json = dict[str, Any]
Row = TypeVar("Row", bound=Model)

_SEND_A_TOKEN = "Send a token in the header: Authorization: Bearer TOKEN."


class ApiView(APIView):
    """A subclass lists each of its methods in both tables. One that is left out serves nobody."""

    scopes: ClassVar[dict[str, Scope | Literal["anyone", "any token"]]]
    rate_limits: ClassVar[dict[str, RateLimit]]

    def check_permissions(self, request: Request) -> None:
        if (method := self._handled_method) is None:
            return
        needed = self.scopes[method]
        if needed != ANYONE and self.optional_grant is None:
            raise NotAuthenticated(_SEND_A_TOKEN)
        if isinstance(needed, Scope):
            self.require(needed)

    def check_throttles(self, request: Request) -> None:
        if method := self._handled_method:
            limit = self.rate_limits[method]
            self.check_limit(WRITE if limit.valid_only else limit)

    def check_limit(self, limit: RateLimit) -> None:
        limit.check(self.request, self.optional_grant and self.user.pk)

    def require(self, scope: Scope) -> None:
        if not self.grant.allows(scope):
            raise InsufficientScope(f"This call needs a token with the scope {scope.value!r}.")

    def options(self, request: object, *args: Any, **kwargs: Any) -> Response:
        return Response(status=204)

    @property
    def _handled_method(self) -> str | None:
        method = "GET" if self.request.method == "HEAD" else str(self.request.method)
        return method if method != "OPTIONS" and method in self.allowed_methods else None

    @property
    def optional_grant(self) -> Grant | None:
        auth: object = self.request.auth
        return auth if isinstance(auth, Grant) else None

    @property
    def grant(self) -> Grant:
        if self.optional_grant is None:
            raise NotAuthenticated(_SEND_A_TOKEN)
        return self.optional_grant

    @property
    def user(self) -> "_User":
        return self.grant.user

    def user_who_may(self, scope: Scope) -> "_User | None":
        """For a route that is open to anyone, and does more for a token with this scope."""
        return self.user if self.optional_grant and self.grant.allows(scope) else None

    @property
    def site(self) -> str:
        return site_url(self.request)

    def body(self, serializer: type[Serializer]) -> Json:
        data = _validated(serializer(data=self.request.data))
        if (limit := self.rate_limits[str(self.request.method)]).valid_only:
            self.check_limit(limit)
        return data

    def query(self, serializer: type[Serializer]) -> Json:
        return _validated(serializer(data=query_params(self.request)))

    def page(
        self, rows: QuerySet[Row], pagination: Pagination, present: Callable[[Row], Json]
    ) -> Response:
        found = pagination.paginate_queryset(rows, self.request)
        return pagination.get_paginated_response([present(row) for row in found])


def single_page(results: Iterable[Json]) -> Response:
    """A list that is always short, in the form of every other list."""
    return Response({"next": None, "previous": None, "results": list(results)})


def _validated(serializer: Serializer) -> Json:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
