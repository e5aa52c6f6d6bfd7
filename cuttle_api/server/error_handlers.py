"""Every error is JSON of one shape, whichever layer meets it."""

import sys
from typing import Any

from django.core.exceptions import DisallowedHost, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from drf_standardized_errors.handler import ExceptionHandler
from rest_framework.exceptions import APIException, ParseError

from cuttle_api.core.errors import BadField, Unavailable, error_response, unavailable_response
from cuttle_api.core.outages import record_database_error
from cuttle_api.core.pages import message_page
from games.rules.values import IllegalMove, InvalidMove, InvalidSetup, RulesError

_RULES_STATUS: dict[type[Exception], int] = {InvalidMove: 400, IllegalMove: 422}


def status_and_code(error: type[Any]) -> tuple[int, str]:
    if issubclass(error, RulesError):
        return _RULES_STATUS.get(error, 409), error.code
    return error.status_code, error.default_code


class ErrorHandler(ExceptionHandler):
    def convert_known_exceptions(self, exc: Exception) -> Exception:
        if isinstance(exc, InvalidSetup):
            return BadField(exc.field, str(exc), exc.code)
        if isinstance(exc, RulesError):
            status, code = status_and_code(type(exc))
            error = APIException(str(exc), code)
            error.status_code = status
            return error
        if isinstance(exc, OperationalError | InterfaceError):
            record_database_error(exc)
            return Unavailable()
        if isinstance(exc, SuspiciousOperation):
            return ParseError("The request is malformed.")
        return super().convert_known_exceptions(exc)

    def format_exception(self, exc: APIException) -> dict[str, Any]:
        body = super().format_exception(exc)
        body["errors"][0].update(getattr(exc, "extra_fields", {}))
        return body


def bad_request(request: HttpRequest, exception: Exception) -> JsonResponse:
    if isinstance(exception, DisallowedHost):
        detail = "This server does not answer to that name. See CUTTLE_ALLOWED_HOSTS."
        return error_response(400, "host_not_allowed", detail)
    return error_response(400, "parse_error", "The request is malformed.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return message_page(
        request, "Not allowed", "You lack the permission, or this is your own match.", 403
    )


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if not request.path.startswith("/api/") and "text/html" in request.headers.get("Accept", ""):
        return message_page(request, "Not found", "There is nothing at this address.", 404)
    return error_response(404, "not_found", "There is no such route. See /api/v1/docs.")


def server_error(request: HttpRequest) -> JsonResponse:
    if isinstance(error := sys.exception(), OperationalError | InterfaceError):
        record_database_error(error)
        return unavailable_response()
    return error_response(500, "error", "Server Error (500)")
