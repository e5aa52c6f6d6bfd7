"""The OpenAPI schema."""

from collections import defaultdict
from copy import deepcopy
from functools import cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest, JsonResponse
from django.urls import reverse
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiResponse
from rest_framework import exceptions, serializers

from accounts.api.authentication import BearerAuthentication
from cuttle_api.core import errors
from cuttle_api.core.access import ANY_TOKEN, ANYONE, Scope
from cuttle_api.core.errors import InsufficientScope
from cuttle_api.core.fields import Serializer
from cuttle_api.core.views import ApiView
from cuttle_api.server.error_handlers import status_and_code
from games.api.serializers.log import EVENT_SHAPES

_COMMON_ERRORS = (
    "404 `not_found`, 405 `method_not_allowed`, 408 `request_timeout`, 413 `request_too_large`, "
    "500 `error`"
)
_APP_SCOPES: dict[str, list[list[str]]] = {
    ANYONE: [[]],
    ANY_TOKEN: [[]],
    Scope.READ: [["read"], ["play"]],
    Scope.PLAY: [["play"]],
    Scope.ACCOUNT: [],
}
"""For what a method needs, each set of an app's scopes that is enough."""

_ENTRIES = ("LogEntry", "PracticeEntry")


class ErrorDetailSerializer(Serializer):
    code = serializers.CharField(help_text="Stable.")
    detail = serializers.CharField(help_text="Why, in words for a player.")
    attr = serializers.CharField(allow_null=True, help_text="The field at fault.")
    suspended = serializers.BooleanField(
        required=False,
        help_text="In a 401: the token or password was right, but its account is suspended.",
    )


class ErrorSerializer(Serializer):
    type = serializers.CharField(help_text="validation_error, client_error or server_error.")
    errors = ErrorDetailSerializer(many=True)  # type: ignore[assignment]


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: AutoSchema) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class Operations(AutoSchema):
    """Adds what a method's scope, body and path imply: its security and its common errors."""

    @property
    def _required_scope(self) -> str:
        return self.view.scopes[self.method] if isinstance(self.view, ApiView) else ANYONE

    def get_auth(self) -> list[Any]:
        token: list[Any] = [scheme for scheme in super().get_auth() if scheme]
        scopes = _APP_SCOPES[self._required_scope]
        ways_in = [*token, *({"oauth": list(each)} for each in scopes)]
        return [*ways_in, {}] if self._required_scope == ANYONE else ways_in

    def get_summary(self) -> str:
        return super().get_description().split("\n")[0].split(". ")[0].rstrip(".")

    def get_description(self) -> str:  # type: ignore[override]
        description = super().get_description()
        if isinstance(self._required_scope, Scope):
            return f"{description}\n\nNeeds the scope `{self._required_scope.value}`."
        return description

    def _get_response_bodies(self, direction: Any = "response") -> dict[str, Any]:
        if not isinstance(self.view, ApiView):
            return dict(super()._get_response_bodies(direction))  # A webhook's receiver.
        codes: dict[int, list[str]] = defaultdict(list)
        for error in self._possible_errors():
            status, code = status_and_code(error)
            codes[status].append(f"`{code}`")
        codes[400].append("a code for each field at fault, such as `required` or `invalid`")
        bodies: dict[str, Any] = super()._get_response_bodies(direction)
        for status, listed in sorted(codes.items()):
            described = OpenApiResponse(ErrorSerializer, description=", ".join(listed))
            bodies[str(status)] = self._get_response_for_code(  # type: ignore[no-untyped-call]
                described, str(status), direction=direction
            )
        others = OpenApiResponse(ErrorSerializer, description=_COMMON_ERRORS)
        bodies["default"] = self._get_response_for_code(others, "500", direction=direction)  # type: ignore[no-untyped-call]
        return bodies

    def _possible_errors(self) -> list[type[Exception]]:
        possible: list[type[Exception]] = [
            *getattr(self.view, self.method.lower()).errors,
            exceptions.AuthenticationFailed,
            exceptions.NotAuthenticated,
            InsufficientScope,
            exceptions.Throttled,
            errors.Unavailable,
            errors.Overloaded,
        ]
        if "{" in self.path:
            possible.append(exceptions.NotFound)
        if self.get_request_serializer():
            possible += [exceptions.ParseError, errors.TooLarge, exceptions.UnsupportedMediaType]
        return possible


def inline_nullable(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """A nullable reference is written with allOf, which generators take for inheritance."""
    components = result["components"]["schemas"]
    for name, field, owners in (
        ("GameState", "state", ("Match", "Position")),
        ("Details", "details", _ENTRIES),
    ):
        inlined = {**components.pop(name), "nullable": True}
        for owner in owners:
            components[owner]["properties"][field] = inlined
    sources = components["BracketSlot"]["properties"]["sources"]
    sources["items"] = {**components.pop("SlotSource"), "nullable": True}
    return result


def add_event_shapes(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """Each kind's own fields. `Event` stays as the last choice, for kinds that come later."""
    components = result["components"]["schemas"]
    for name, shape in EVENT_SHAPES.items():
        fields = deepcopy(components["Event"]["properties"])
        fields["kind"] = {"type": "string", "enum": shape["kinds"]}
        fields["seat"]["description"] = shape["seat"]
        for field in {"seat", "cards"}.difference(shape["nullable"]):
            del fields[field]["nullable"]
        if "cards" not in shape["nullable"]:
            del fields["cards"]["description"]
        components[name] = {**components["Event"], "properties": fields}
    choices = [{"$ref": f"#/components/schemas/{name}"} for name in (*EVENT_SHAPES, "Event")]
    for name in _ENTRIES:
        components[name]["properties"]["events"]["items"] = {"anyOf": choices}
    return result


def add_notices_without_a_match(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    """They are shapes of their own, as `match_id` is promised in the released ones."""
    components = result["components"]["schemas"]

    def either(name: str) -> dict[str, Any]:
        shape, of_a_match = deepcopy(components[name]), ("match_id", "version")
        for field in of_a_match:
            del shape["properties"][field]
        shape["required"] = ["tournament_id", *shape["required"]]
        shape["required"] = [each for each in shape["required"] if each not in of_a_match]
        components[f"Tournament{name}"] = shape
        names = (name, f"Tournament{name}")
        return {"anyOf": [{"$ref": f"#/components/schemas/{each}"} for each in names]}

    components["Feed"]["properties"]["results"]["items"] = either("Notice")
    components["WebhookCall"]["properties"]["data"] = either("WebhookData")
    return result


def add_oauth_scheme(result: dict[str, Any], **_: Any) -> dict[str, Any]:
    flow = {
        "authorizationUrl": reverse("oauth2_provider:authorize"),
        "tokenUrl": reverse("oauth2_provider:token"),
        "refreshUrl": reverse("oauth2_provider:token"),
        "scopes": settings.OAUTH2_PROVIDER["SCOPES"],
    }
    result["components"]["securitySchemes"]["oauth"] = {
        "type": "oauth2",
        "description": "For an app that other people sign in to. Register it with `POST /apps`, "
        "and use PKCE with `S256`, or the device flow (RFC 8628) at "
        f"`{reverse('oauth2_provider:device-authorization')}`.",
        "flows": {"authorizationCode": flow},
    }
    return result


@cache
def openapi_schema() -> dict[str, Any]:
    schema: dict[str, Any] = SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
    return schema


def schema_view(request: HttpRequest) -> JsonResponse:
    return JsonResponse(openapi_schema())
