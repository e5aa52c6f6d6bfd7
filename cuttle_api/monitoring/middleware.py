"""Gives each request an id, a log line and a place in the metrics."""

import logging
import re
import secrets
import time
from http import HTTPMethod

from django.http import HttpRequest, HttpResponse

from cuttle_api.monitoring.logs import request_id
from cuttle_api.monitoring.metrics import REQUESTS
from cuttle_api.server.middleware import View
from games.live.long_polls import is_held

logger = logging.getLogger("cuttle_api.requests")

_VALID_ID = re.compile(r"[A-Za-z0-9-]{8,64}")


def observe_requests(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        offered = request.META.get("HTTP_X_REQUEST_ID", "")
        request_id.set(offered if _VALID_ID.fullmatch(offered) else secrets.token_hex(8))
        started = time.perf_counter()
        response = get_response(request)
        response["X-Request-ID"] = request_id.get()
        if not is_held(request):
            _record(request, response.status_code, time.perf_counter() - started)
        return response

    return middleware


def _record(request: HttpRequest, status: int, seconds: float) -> None:
    # The pattern, since a path can hold a secret, and there is no end of paths to count.
    found = request.resolver_match
    route = f"/{found.route}" if found else "other"
    method = request.method if request.method in HTTPMethod.__members__ else "other"
    REQUESTS.labels(method, route, status).observe(seconds)
    match_id = found and found.kwargs.get("match_id")
    facts = {"status": status, "ms": round(1000 * seconds, 1), "match": match_id and str(match_id)}
    logger.info("%s %s %d", method, route, status, extra=facts)
