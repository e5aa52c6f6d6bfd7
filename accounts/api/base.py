"""The base of every API view."""

from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Final, Literal, TypeVar

from django.conf import settings
from django.db.models import Model, QuerySet
from rest_framework.exceptions import NotAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer
from rest_framework.views import APIView

from accounts.api.paging import Pages, given_query
from accounts.errors import InsufficientScope
from accounts.models import Scope, User
from accounts.selectors import Grant

Json = dict[str, Any]
Row = TypeVar("Row", bound=Model)

ANYONE: Final = "anyone"
ANY_TOKEN: Final = "any token"

_SEND_A_TOKEN = "Send a token in the header: Authorization: Bearer TOKEN."


class ApiView(APIView):
    scopes: ClassVar[dict[str, Scope | Literal["anyone", "any token"]]]
    """What each method needs. A method without an entry serves nobody."""

    def check_permissions(self, request: Request) -> None:
        method = "GET" if request.method == "HEAD" else str(request.method)
        if method == "OPTIONS" or method not in self.allowed_methods:
            return
        needed = self.scopes[method]
        if needed != ANYONE and self.optional_grant is None:
            raise NotAuthenticated(_SEND_A_TOKEN)
        if isinstance(needed, Scope):
            self.require(needed)

    def require(self, scope: Scope) -> None:
        if not self.grant.allows(scope):
            raise InsufficientScope(f"This call needs a token with the scope {scope.value!r}.")

    def options(self, request: object, *args: Any, **kwargs: Any) -> Response:
        return Response(status=204)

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
    def user(self) -> User:
        return self.grant.user

    @property
    def site(self) -> str:
        """The address at which the caller reaches this server, for links."""
        return settings.PUBLIC_URL or f"{self.request.scheme}://{self.request.get_host()}"

    def body(self, shape: type[Serializer[Any]]) -> Json:
        return _validated(shape(data=self.request.data))

    def query(self, shape: type[Serializer[Any]]) -> Json:
        return _validated(shape(data=given_query(self.request)))

    def page(self, rows: QuerySet[Row], pages: Pages, present: Callable[[Row], Json]) -> Response:
        found = pages.paginate_queryset(rows, self.request) or []
        return pages.get_paginated_response([present(row) for row in found])


def only_page(results: Iterable[Json]) -> Response:
    """A list that is always short, in the form of every other list."""
    return Response({"next": None, "previous": None, "results": list(results)})


def _validated(serializer: Serializer[Any]) -> Json:
    serializer.is_valid(raise_exception=True)
    return dict(serializer.validated_data)
