"""Every error is JSON of one shape, whichever layer meets it."""

import sys
from typing import Any

from django.core.exceptions import DisallowedHost, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework.exceptions import APIException, ParseError

from accounts.errors import BadField
from accounts.pages import page
from games.rules.values import IllegalMove, InvalidMove, InvalidSetup, RulesError

_RULES_STATUS: dict[type[Exception], int] = {InvalidMove: 400, IllegalMove: 422}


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


def status_and_code(refusal: type[Any]) -> tuple[int, str]:
    if issubclass(refusal, RulesError):
        return _RULES_STATUS.get(refusal, 409), refusal.code
    return refusal.status_code, refusal.default_code


class ErrorHandler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, InvalidSetup):
            return BadField(exc.field, str(exc), exc.code)
        if isinstance(exc, RulesError):
            status, code = status_and_code(type(exc))
            refusal = APIException(str(exc), code)
            refusal.status_code = status
            return refusal
        if isinstance(exc, OperationalError | InterfaceError):
            return Unavailable()
        if isinstance(exc, SuspiciousOperation):
            return ParseError("The request is malformed.")
        return super().convert_known_exceptions(exc)


def error_body(status: int, code: str, detail: str) -> dict[str, Any]:
    return {
        "type": "server_error" if status >= 500 else "client_error",
        "errors": [{"code": code, "detail": detail, "attr": None}],
    }


def error_response(status: int, code: str, detail: str) -> JsonResponse:
    return JsonResponse(error_body(status, code, detail), status=status)


def bad_request(request: HttpRequest, exception: Exception) -> JsonResponse:
    if isinstance(exception, DisallowedHost):
        detail = "This server does not answer to that name. See CUTTLE_ALLOWED_HOSTS."
        return error_response(400, "host_not_allowed", detail)
    return error_response(400, "parse_error", "The request is malformed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return page(request, "Not allowed", "You lack the permission, or this is your own match.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not request.path.startswith("/api/") and "text/html" in request.headers.get("Accept", ""):
        return page(request, "Not found", "There is nothing at this address.", 404)
    return error_response(404, "not_found", "There is no such route. See /api/v1/docs.")


def server_error(request: HttpRequest) -> JsonResponse:
    if isinstance(sys.exception(), OperationalError | InterfaceError):
        response = error_response(503, Unavailable.default_code, str(Unavailable.default_detail))
        response["Retry-After"] = Unavailable.wait
        return response
    return error_response(500, "error", "Server Error (500)")
