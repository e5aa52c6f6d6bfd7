"""The spectators of a public match share one reading of it, for each revision.

What is shared is always made for a reader with no token, so it can't hold a hidden card or an
invitation. A caller gets it only after a reading of their own has shown them to be a spectator.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Hashable
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from games.live.hub import hub

Result = TypeVar("Result")
Work = Callable[[], Awaitable[None]]

FRESH_SECONDS = 0.25
"""How long a reading is shared. It has the time on the clocks, which runs on."""
REMEMBERED_SECONDS = 300
"""A spectator who has not polled for this long, or up to twice as long, is forgotten."""
NO_TOKEN = ""

_readings: dict[Hashable, asyncio.Future[Any]] = {}
_queues: dict[asyncio.Future[Any], deque[Work]] = {}
_crowds: dict[UUID, "Crowd"] = {}


def shared(key: Hashable, read: Callable[[], Awaitable[Result]]) -> asyncio.Future[Result]:
    """The key must hold all that the reading depends on, with the newest revision heard of."""
    if (reading := _readings.get(key)) is None:
        reading = _readings[key] = asyncio.ensure_future(read())
        later = asyncio.get_running_loop().call_later
        reading.add_done_callback(lambda _: later(FRESH_SECONDS, _readings.pop, key))
    # Not shielded: a reader who leaves is not cancelled, unless the whole server stops.
    return reading


def once_read(reading: asyncio.Future[Any], work: Work) -> None:
    """One task does the work of the whole crowd, which is much cheaper than a task for each."""
    if (queue := _queues.get(reading)) is None:
        queue = _queues[reading] = deque()
        reading.add_done_callback(lambda _: hub.spawn(_work_through(_queues.pop(reading))))
    queue.append(work)


async def _work_through(queue: deque[Work]) -> None:
    if len(queue) > 1:
        # It starts only if this one must wait, as for a slow client, and takes over the rest.
        hub.spawn(_work_through(queue))
    while queue:
        await queue.popleft()()


class Crowd:
    """Remembers who polls a match as a spectator, since each poll is a new request."""

    def __init__(self, match_id: UUID) -> None:
        self.match_id, self.newest = match_id, 0
        self.members: dict[str, UUID | None] = {}
        """Each one's user, by their token's digest."""
        self.recent: set[str] = set()
        self._sign_outs: dict[str, Callable[[], Any]] = {}
        hub.matches.add(match_id, self._on_revision)
        asyncio.get_running_loop().call_later(REMEMBERED_SECONDS, self._forget_those_who_left)

    def admit(self, digest: str, user_id: UUID | None) -> None:
        self.members[digest] = user_id
        self.recent.add(digest)
        if digest != NO_TOKEN and digest not in self._sign_outs:
            self._sign_outs[digest] = partial(self.members.pop, digest, None)
            hub.tokens.add(digest, self._sign_outs[digest])

    def _on_revision(self, match_id: UUID, revision: int) -> None:
        self.newest = max(self.newest, revision)

    def _forget_those_who_left(self) -> None:
        for digest in {*self.members, *self._sign_outs} - self.recent:
            self.members.pop(digest, None)
            if sign_out := self._sign_outs.pop(digest, None):
                hub.tokens.discard(digest, sign_out)
        if self.recent:
            self.recent = set()
            asyncio.get_running_loop().call_later(REMEMBERED_SECONDS, self._forget_those_who_left)
        else:
            del _crowds[self.match_id]
            hub.matches.discard(self.match_id, self._on_revision)


def crowd_with(match_id: UUID, digest: str) -> Crowd | None:
    crowd = _crowds.get(match_id)
    if crowd is None or digest not in crowd.members:
        return None
    crowd.recent.add(digest)
    return crowd


def join_crowd(match_id: UUID, digest: str, user_id: UUID | None) -> None:
    if match_id not in _crowds:
        _crowds[match_id] = Crowd(match_id)
    _crowds[match_id].admit(digest, user_id)
