"""Counts the sockets and long polls of this process, and caps each caller's."""

from collections import Counter
from typing import Literal

from django.conf import settings

Kind = Literal["socket", "poll"]

held: Counter[Kind] = Counter()
_by_caller: Counter[str] = Counter()


def caller_key(user_id: object, network: str) -> str:
    return f"user {user_id}" if user_id else f"network {network}"


def admit(caller: str, kind: Kind) -> bool:
    if settings.RATE_LIMITS_ON and _by_caller[caller] >= settings.MAX_CONNECTIONS_EACH:
        return False
    _by_caller[caller] += 1
    held[kind] += 1
    return True


def release(caller: str, kind: Kind) -> None:
    held[kind] -= 1
    _by_caller[caller] -= 1
    if _by_caller[caller] <= 0:
        del _by_caller[caller]
