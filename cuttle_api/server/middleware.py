from collections.abc import Callable

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from rest_framework.permissions import SAFE_METHODS

from cuttle_api.core import clock
from cuttle_api.core.errors import unavailable_response
from cuttle_api.core.outages import database_stalled
from cuttle_api.server.heartbeat import heartbeat

View = Callable[[HttpRequest], HttpResponse]

ARRIVED_AT = "cuttle.arrived_at"
"""Where the gate notes, in the ASGI scope, when a write's body had arrived."""
PROBES = ("/healthz", "/readyz", "/metrics")
_NEED_THE_DATABASE = ("/api/", "/admin/", "/oauth/", "/account/")


def api_conventions(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        # A probe names this process by whatever address reaches it, and is sent no link.
        if request.path_info.removesuffix("/") not in PROBES:
            request.get_host()  # Refuses a name that this server does not answer to.
        if database_stalled.is_set() and request.path_info.startswith(_NEED_THE_DATABASE):
            return unavailable_response()
        if request.method not in SAFE_METHODS:
            heartbeat.catch_up()
        if request.path_info.startswith(("/api/", *PROBES)):
            # A redirect would turn a POST into a GET in many clients.
            request.path_info = request.path_info.removesuffix("/")
        token = clock.arrival.set(getattr(request, "scope", {}).get(ARRIVED_AT))
        response = get_response(request)
        clock.arrival.reset(token)
        # An answer may hold a hand: no shared cache may keep it, or give it to another token.
        response.setdefault("Cache-Control", "private, no-cache")
        response.setdefault("Vary", "Authorization")
        if request.path_info.startswith("/oauth/"):
            # Django's default would cut a popup off from the app that waits for its answer.
            response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        if not response.streaming and response.status_code not in (204, 304):
            response["Content-Length"] = len(response.content)
        return response

    return middleware


class CompressClientFiles(GZipMiddleware):
    """WhiteNoise compresses only in a build step. No other answer is, as it may hold a secret."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        is_text = request.path.startswith("/static/web/") and request.path.endswith((".js", ".css"))
        if is_text and response.status_code == 200:
            return super().process_response(request, response)
        return response
