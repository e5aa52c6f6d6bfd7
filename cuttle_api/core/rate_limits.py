"""Rate limits: shared through Redis where there is one, and kept in memory while it is down."""

import ipaddress
import logging
import math
import time
from dataclasses import dataclass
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
REDIS_RETRY_SECONDS = 5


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
                self._retry_shared_at = time.monotonic() + REDIS_RETRY_SECONDS
        return _count(self._local, limit, key)


def _count(limiter: FixedWindowRateLimiter, limit: RateLimitItem, key: tuple[str, ...]) -> int:
    if limiter.hit(limit, *key):
        return 0
    seconds = limiter.get_window_stats(limit, *key).reset_time - time.time()
    if seconds > limit.get_expiry() + 1:
        # The clock was set back, which would stretch this window by as much.
        limiter.clear(limit, *key)
        return 0
    return max(1, math.ceil(seconds))


@cache
def counters() -> Counters:
    return Counters(settings.REDIS_URL)


_parse = cache(parse)


def check_rate_limit(name: str, key: object) -> None:
    """Count one call against a limit in `settings.RATE_LIMITS`, or raise a 429."""
    if not settings.RATE_LIMITS_ON:
        return
    # An operator's own RATE_LIMITS may be older than this limit.
    limit = _parse(settings.RATE_LIMITS.get(name) or settings.DEFAULT_RATE_LIMITS[name])
    if seconds := counters().seconds_to_wait(limit, name, str(key)):
        raise Throttled(wait=seconds)


@dataclass(frozen=True)
class RateLimit:
    """What a route declares. Calls are counted by user, or by address if there is no token."""

    name: str
    """A key of `settings.RATE_LIMITS`."""
    per_address: bool = False
    """Count by address even if there is a token."""
    valid_only: bool = False
    """Count only calls with a valid body, so that a typing mistake uses up no small allowance."""

    def check(self, request: HttpRequest, user_id: object = None) -> None:
        by_user = user_id and not self.per_address
        check_rate_limit(self.name, user_id if by_user else caller_network(request))


READ = RateLimit("read")
WRITE = RateLimit("write")
ACCOUNT = RateLimit("account")
MOVE = RateLimit("move")
NEW_MATCH = RateLimit("new_match")
PAGE = RateLimit("page")


def network_of(address: str) -> str:
    """The key under which an address is counted. One IPv6 subscriber has a whole /64."""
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
