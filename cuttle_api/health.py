"""Whether this process lives, and whether what it depends on does."""

from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from accounts.rows import fetch
from cuttle_api.http.errors import Unavailable

SWEEPS_KEY = "cuttle:sweeps"
SWEEPS_SILENT_SECONDS = 30


@cache
def redis() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
    )


def check_parts() -> dict[str, bool]:
    probes: dict[str, Callable[[], object]] = {"database": lambda: fetch("SELECT 1")}
    if not settings.EMBEDDED:
        probes |= {"redis": redis().ping, "sweeps": lambda: redis().exists(SWEEPS_KEY)}
    return {name: _passes(probe) for name, probe in probes.items()}


def _passes(probe: Callable[[], object]) -> bool:
    try:
        return bool(probe())
    except (DatabaseError, RedisError):
        return False


def healthz(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"status": "ok"})


def readyz(request: HttpRequest) -> JsonResponse:
    parts = check_parts()
    # A web process can serve without sweeps, so they are reported and decide nothing.
    down = [name for name, is_up in parts.items() if not is_up and name != "sweeps"]
    if not down:
        return JsonResponse({"status": "ok", "up": parts})
    errors = [
        {"code": Unavailable.default_code, "detail": f"Down: {name}.", "attr": name}
        for name in down
    ]
    headers = {"Retry-After": str(Unavailable.wait)}
    return JsonResponse({"type": "server_error", "errors": errors}, status=503, headers=headers)
