"""Whether this process lives, and whether what it depends on does."""

import shutil
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, JsonResponse
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from cuttle_api.core import outages
from cuttle_api.core.errors import Unavailable
from cuttle_api.core.prepared_rows import fetch

ALIVE = {"status": "ok"}
SWEEPS_KEY = "cuttle:sweeps"
SWEEPS_SILENT_SECONDS = 30
_DETAILS = {"disk": "The database can't be written: its disk is full."}


@cache
def redis() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1)
    )


def check_parts() -> dict[str, bool]:
    probes: dict[str, Callable[[], object]] = {
        "database": lambda: not outages.database_stalled.is_set() and fetch("SELECT 1")
    }
    if not settings.EMBEDDED:
        probes |= {"redis": redis().ping, "sweeps": lambda: redis().exists(SWEEPS_KEY)}
    parts = {name: _passes(probe) for name, probe in probes.items()}
    return {**parts, "disk": False} if _is_disk_full() else parts


def _is_disk_full() -> bool:
    # SQLite can go on writing over its own log for a while, when the disk has no room.
    has_no_room = settings.EMBEDDED and shutil.disk_usage(settings.DATA_FOLDER).free == 0
    return has_no_room or outages.is_disk_full()


def _passes(probe: Callable[[], object]) -> bool:
    try:
        return bool(probe())
    except (DatabaseError, RedisError):
        return False


def healthz(request: HttpRequest) -> JsonResponse:
    return JsonResponse(ALIVE)


def readyz(request: HttpRequest) -> JsonResponse:
    parts = check_parts()
    # A web process can serve without sweeps, so they are reported and decide nothing.
    down = [name for name, is_up in parts.items() if not is_up and name != "sweeps"]
    if not down:
        return JsonResponse({"status": "ok", "up": parts})
    errors = [
        {
            "code": Unavailable.default_code,
            "detail": _DETAILS.get(name, f"Down: {name}."),
            "attr": name,
        }
        for name in down
    ]
    headers = {"Retry-After": str(Unavailable.wait)}
    return JsonResponse({"type": "server_error", "errors": errors}, status=503, headers=headers)
