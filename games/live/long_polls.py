"""How a view takes part in a long poll, which waits in `poll_server`.

The ordinary view decides everything. When nothing has changed it calls `hold`, its response is
dropped, and it runs again at the next revision of the match or tournament, or the feed's next item,
or when the time is up.
"""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from rest_framework.exceptions import Throttled
from rest_framework.request import Request

from cuttle_api.core.rate_limits import caller_network
from cuttle_api.core.views import ApiView
from games.live import capacity

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

SCOPE_KEY = "cuttle.long_poll"


class Poll:
    def __init__(self) -> None:
        self.may_wait = True
        self.over_capacity = False
        self.is_rerun = False
        self.held_at: int | None = None
        """The revision in which the view found nothing new."""
        self.seconds = 0.0
        self.caller = ""
        self.user_id: UUID | None = None
        self.is_looking = False
        self.is_in_crowd = False
        self.has_notice = False
        self.newest = 0
        self._woken: asyncio.Future[None] | None = None

    def on_revision(self, match_id: UUID, revision: int) -> None:
        self.newest = max(self.newest, revision)
        self._wake()

    def on_notice(self) -> None:
        self.has_notice = True
        self._wake()

    def stop_waiting(self, *_: object) -> None:
        self.may_wait = False
        self._wake()

    async def news(self, after: int) -> None:
        while self.may_wait and self.newest <= after and not self.has_notice:
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken

    def _wake(self) -> None:
        if self._woken and not self._woken.done():
            self._woken.set_result(None)


class LongPollView(ApiView):
    def check_throttles(self, request: Request) -> None:
        """A poll is counted once, however many times its view runs."""
        poll = _poll_of(request)
        if not (poll and poll.is_rerun):
            super().check_throttles(request)


def hold(
    request: Request,
    seconds: float,
    revision: int = 0,
    is_looking: bool = False,
    is_in_crowd: bool = False,
) -> bool:
    """Ask to be run again later. False means that the view must answer now."""
    poll = _poll_of(request)
    if poll and poll.over_capacity:
        raise Throttled(wait=5, detail="You have too many long polls and sockets open.")
    if poll is None or not poll.may_wait or not seconds > 0:
        return False
    poll.held_at, poll.seconds, poll.is_in_crowd = revision, seconds, is_in_crowd
    poll.user_id, poll.is_looking = request.user.pk if request.user else None, is_looking
    poll.caller = capacity.caller_key(poll.user_id, caller_network(request))
    return True


def is_held(request: HttpRequest) -> bool:
    poll = _poll_of(request)
    return poll is not None and poll.held_at is not None


def _poll_of(request: HttpRequest) -> Poll | None:
    poll: Poll | None = getattr(request, "scope", {}).get(SCOPE_KEY)
    return poll
