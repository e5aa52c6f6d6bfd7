"""Who is online, and who is looking at which match.

Requests, sockets and long polls note it in memory. Once a second, what has changed or is about to
lapse is written to the database, where other processes can see it.
"""

import asyncio
import logging
import time
import uuid
from collections import Counter
from collections.abc import Callable, Collection
from datetime import timedelta
from typing import NoReturn, TypeVar
from uuid import UUID

from django.db import Error as DatabaseError
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from cuttle_api.core.locks import ROWS_A_TRANSACTION
from games.live.database import read
from games.models import Presence, PushSubscription, Viewer

logger = logging.getLogger(__name__)

Key = TypeVar("Key")
Look = tuple[UUID, UUID]
"""A user, and the match that they are looking at."""

EVERY_SECONDS = 1
RENEW_SECONDS = 20
LASTS = timedelta(seconds=60)

_PROCESS = uuid.uuid4()
_connected: Counter[UUID] = Counter()
_seen: set[UUID] = set()
_looks: Counter[Look] = Counter()
_glances: set[Look] = set()
"""Since the last write, so that the gap between two long polls does not count as leaving."""


def note_request(user_id: UUID) -> None:
    _seen.add(user_id)


def enter(user_id: UUID, match_id: UUID | None) -> Callable[[], None]:
    """For a socket or long poll, on the event loop. Returns what to call when it ends."""
    look = match_id and (user_id, match_id)
    _connected[user_id] += 1
    if look:
        _looks[look] += 1
        _glances.add(look)

    def leave() -> None:
        _count_down(_connected, user_id)
        if look:
            _count_down(_looks, look)

    return leave


async def record_forever() -> NoReturn:
    online_at: dict[UUID, float] = {}
    looked_at: dict[Look, float] = {}
    while True:
        await asyncio.sleep(EVERY_SECONDS)
        now = time.monotonic()
        online = {*_connected, *(_seen.pop() for _ in range(len(_seen)))}
        looks = {*_looks, *_glances}
        _glances.clear()
        online_at = {each: at for each, at in online_at.items() if now - at < RENEW_SECONDS}
        arrived = online - online_at.keys()
        due = {each for each in looks if now - looked_at.get(each, -RENEW_SECONDS) >= RENEW_SECONDS}
        ended = looked_at.keys() - looks
        try:
            # In batches, so that a push waiting for this thread, or a move for the lock, gets in.
            for batch in _batches(arrived):
                await read(record_online, batch)
            for write, changed in ((_record_looks, due), (_forget_looks, ended)):
                for some in _batches(changed):
                    await read(write, some)
        except DatabaseError as error:
            logger.info("Can't record who is online: %r", error)
            continue
        online_at |= dict.fromkeys(arrived, now)
        looked_at = {each: now if each in due else looked_at[each] for each in looks}


def record_online(user_ids: Collection[UUID]) -> None:
    until = timezone.now() + LASTS
    with transaction.atomic():
        # In one order, so that two processes can't deadlock.
        users = User.objects.filter(id__in=user_ids, is_active=True).order_by("id")
        Presence.objects.bulk_create(
            [Presence(user_id=each, until=until) for each in users.values_list("id", flat=True)],
            update_conflicts=True,
            unique_fields=["user"],
            update_fields=["until"],
        )


def _record_looks(looks: Collection[Look]) -> None:
    """Only Web Push asks, so only its subscribers need a row."""
    subscriptions = PushSubscription.objects.filter(user__in=[user for user, _ in looks])
    subscribers, until = set(subscriptions.values_list("user", flat=True)), timezone.now() + LASTS
    Viewer.objects.bulk_create(
        [
            Viewer(user_id=user_id, match_id=match_id, process=_PROCESS, until=until)
            for user_id, match_id in looks
            if user_id in subscribers
        ],
        update_conflicts=True,
        unique_fields=["user", "match", "process"],
        update_fields=["until"],
    )


def _forget_looks(looks: Collection[Look]) -> None:
    each = (Q(user=user_id, match=match_id) for user_id, match_id in looks)
    rows = Viewer.objects.filter(Q(*each, _connector=Q.OR), process=_PROCESS)
    if rows.exists():
        rows.delete()


def _batches(keys: Collection[Key]) -> list[list[Key]]:
    listed, size = list(keys), ROWS_A_TRANSACTION
    return [listed[start : start + size] for start in range(0, len(listed), size)]


def _count_down(counts: Counter[Key], key: Key) -> None:
    counts[key] -= 1
    if counts[key] <= 0:
        del counts[key]
