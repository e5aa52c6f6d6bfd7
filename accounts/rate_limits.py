"""Rate limits: shared through Redis where there is one, and kept in memory while it is down."""

import ipaddress
import logging
import math
import time
import unicodedata
from functools import cache

from django.conf import settings
from django.http import HttpRequest
from limits import RateLimitItem, parse
from limits.errors import StorageError
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import FixedWindowRateLimiter
from rest_framework.exceptions import Throttled

logger = logging.getLogger(__name__)

REDIS_TIMEOUT_SECONDS = 0.25
REDIS_REST_SECONDS = 5


class Counters:
    def __init__(self, redis_url: str) -> None:
        self._local = FixedWindowRateLimiter(MemoryStorage())
        self._shared = None
        self._retry_shared_at = 0.0
        if redis_url:
            storage = RedisStorage(
                redis_url,
                wrap_exceptions=True,
                socket_timeout=REDIS_TIMEOUT_SECONDS,
                socket_connect_timeout=REDIS_TIMEOUT_SECONDS,
            )
            self._shared = FixedWindowRateLimiter(storage)

    def seconds_to_wait(self, limit: RateLimitItem, *key: str) -> int:
        """Count one call. Zero means that it is allowed."""
        if self._shared and time.monotonic() >= self._retry_shared_at:
            try:
                return _count(self._shared, limit, key)
            except StorageError:
                logger.warning("Redis is unreachable: counting rate limits in this process")
                self._retry_shared_at = time.monotonic() + REDIS_REST_SECONDS
        return _count(self._local, limit, key)


def _count(limiter: FixedWindowRateLimiter, limit: RateLimitItem, key: tuple[str, ...]) -> int:
    if limiter.hit(limit, *key):
        return 0
    return max(1, math.ceil(limiter.get_window_stats(limit, *key).reset_time - time.time()))


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)


_parse = cache(parse)


def spend(limit_name: str, whose: object) -> None:
    """Count one call against a limit in `settings.RATE_LIMITS`, or raise a 429."""
    if not settings.RATE_LIMITS_ON:
        return
    limit = _parse(settings.RATE_LIMITS[limit_name])
    if seconds := counters().seconds_to_wait(limit, limit_name, str(whose)):
        raise Throttled(wait=seconds)


def spend_sign_in(request: HttpRequest, username: str) -> None:
    spend("sign_in", caller_network(request))
    # As Django's forms read a username, so that no other spelling gets its own allowance.
    spend("sign_in_as", unicodedata.normalize("NFKC", username).strip().lower()[:100])


def network_of(address: str) -> str:
    """Whom an address counts as. One IPv6 subscriber has a whole /64."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return address
    if isinstance(parsed, ipaddress.IPv4Address):
        return address
    return str(parsed.ipv4_mapped or ipaddress.ip_network((int(parsed), 64), strict=False))


def caller_network(request: HttpRequest) -> str:
    # The server has already put a trusted proxy's forwarded address here.
    return network_of(request.META.get("REMOTE_ADDR", ""))
