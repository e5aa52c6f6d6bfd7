"""The base of every API error, and the errors that any route can raise.

Each error is a class with a stable code, so that the schema can list them all.
"""

from typing import Any

from django.http import JsonResponse
from rest_framework.exceptions import APIException, ValidationError


class ApiError(APIException):
    """Nothing was changed, and the detail tells the caller why."""


class Forbidden(ApiError):
    status_code = 403


class Conflict(ApiError):
    status_code = 409


class InsufficientScope(Forbidden):
    default_code = "insufficient_scope"
    default_detail = "This token lacks the scope that the call needs."


class BadField(ValidationError):
    """A 400 that names the part of the request at fault."""

    def __init__(self, field: str, message: str, code: str = "invalid") -> None:
        super().__init__({field: [message]}, code=code)


class TooLarge(APIException):
    status_code = 413
    default_code = "request_too_large"
    default_detail = "A request's body may have 64 KB at most."


class TooSlow(APIException):
    status_code = 408
    default_code = "request_timeout"
    default_detail = "The request's body did not arrive in time."


class Unavailable(APIException):
    status_code = 503
    default_code = "service_unavailable"
    default_detail = "The database is unavailable. Send the same request again shortly."
    wait = 2


class Overloaded(Unavailable):
    default_code = "server_busy"
    default_detail = "The server is busy, and did nothing. Send the same request again shortly."


def error_body(status: int, code: str, detail: str) -> dict[str, Any]:
    return {
        "type": "server_error" if status >= 500 else "client_error",
        "errors": [{"code": code, "detail": detail, "attr": None}],
    }


def error_response(status: int, code: str, detail: str) -> JsonResponse:
    return JsonResponse(error_body(status, code, detail), status=status)


def unavailable_response() -> JsonResponse:
    response = error_response(503, Unavailable.default_code, str(Unavailable.default_detail))
    response["Retry-After"] = Unavailable.wait
    return response
