"""The OpenAPI schema."""

from collections import defaultdict
from functools import cache
from typing import Any

from django.http import HttpRequest, JsonResponse
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse
from rest_framework import exceptions, serializers

from accounts.api.authentication import BearerAuthentication
from accounts.api.base import ANYONE, ApiView
from accounts.errors import InsufficientScope
from accounts.models import Scope
from cuttle_api.http import errors

_ANY_ROUTE_CAN_MEET = (
    "404 `not_found`, 405 `method_not_allowed`, 408 `request_timeout`, 413 `request_too_large`, "
    "500 `error`"
)


class ErrorDetailSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="Stable.")
    detail = serializers.CharField(help_text="Why, in words for a player.")
    attr = serializers.CharField(allow_null=True, help_text="The field at fault.")


class ErrorSerializer(serializers.Serializer[Any]):
    type = serializers.CharField(help_text="validation_error, client_error or server_error.")
    errors = ErrorDetailSerializer(many=True)  # type: ignore[assignment]


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class Operations(AutoSchema):
    """Adds what a method's scope, body and path imply: its security and its common refusals."""

    @property
    def _needs(self) -> str:
        return self.view.scopes[self.method] if isinstance(self.view, ApiView) else ANYONE

    def get_auth(self) -> list[Any]:
        token: list[Any] = [scheme for scheme in super().get_auth() if scheme]
        return [*token, {}] if self._needs == ANYONE else token

    def get_summary(self) -> str:
        return super().get_description().split("\n")[0].split(". ")[0].rstrip(".")

    def get_description(self) -> str:  # type: ignore[override]
        description = super().get_description()
        if isinstance(self._needs, Scope):
            return f"{description}\n\nNeeds the scope `{self._needs.value}`."
        return description

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        if not isinstance(self.view, ApiView):
            return dict(super()._get_response_bodies(direction))  # A webhook's receiver.
        codes: dict[int, list[str]] = defaultdict(list)
        for refusal in self._refusals():
            status, code = errors.status_and_code(refusal)
            codes[status].append(f"`{code}`")
        codes[400].append("a code for each field at fault, such as `required` or `invalid`")
        bodies: dict[str, Any] = super()._get_response_bodies(direction)
        for status, listed in sorted(codes.items()):
            described = OpenApiResponse(ErrorSerializer, description=", ".join(listed))
            bodies[str(status)] = self._get_response_for_code(  # type: ignore[no-untyped-call]
                described, str(status), direction=direction
            )
        others = OpenApiResponse(ErrorSerializer, description=_ANY_ROUTE_CAN_MEET)
        bodies["default"] = self._get_response_for_code(others, "500", direction=direction)  # type: ignore[no-untyped-call]
        return bodies

    def _refusals(self) -> list[type[Exception]]:
        refusals: list[type[Exception]] = [
            *getattr(self.view, self.method.lower()).refusals,
            exceptions.AuthenticationFailed,
            exceptions.NotAuthenticated,
            InsufficientScope,
            exceptions.Throttled,
            errors.Unavailable,
        ]
        if "{" in self.path:
            refusals.append(exceptions.NotFound)
        if self.get_request_serializer():
            refusals += [exceptions.ParseError, errors.TooLarge, exceptions.UnsupportedMediaType]
        return refusals


def inline_game_state(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A nullable reference is written with allOf, which generators take for inheritance."""
    shapes = result["components"]["schemas"]
    shapes["Match"]["properties"]["state"] = {**shapes.pop("GameState"), "nullable": True}
    return result


@cache
def openapi_schema() -> dict[str, Any]:
    schema: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return schema


def schema_view(request: HttpRequest) -> JsonResponse:
    return JsonResponse(openapi_schema())
