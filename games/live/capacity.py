"""Caps how many sockets and long polls one caller keeps open in this process."""

from collections import Counter

from django.conf import settings

_open: Counter[str] = Counter()


def caller_key(user_id: object, network: str) -> str:
    return f"user {user_id}" if user_id else f"network {network}"


def admit(caller: str) -> bool:
    if settings.RATE_LIMITS_ON and _open[caller] >= settings.MAX_CONNECTIONS_EACH:
        return False
    _open[caller] += 1
    return True


def release(caller: str) -> None:
    _open[caller] -= 1
    if _open[caller] <= 0:
        del _open[caller]
