"""Long polls wait here, in front of Django, where waiting takes no thread or connection.

The ordinary view decides everything. When it has no news it calls `hold`, its answer is dropped,
and it runs again at the match's next revision or when the time is up.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, MutableMapping
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.urls.converters import UUIDConverter
from rest_framework.exceptions import Throttled
from rest_framework.request import Request

from accounts.rate_limits import caller_network
from games.live import capacity
from games.live.hub import hub
from games.models import Match

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
RunView = Callable[[Message, Send], Awaitable[None]]

_MATCH_PATH = re.compile(rf"/api/v1/matches/({UUIDConverter.regex})/?")
_SCOPE_KEY = "cuttle.long_poll"


class Poll:
    def __init__(self) -> None:
        self.may_wait = True
        self.over_capacity = False
        self.held_at: int | None = None
        """The revision in which the view found no news."""
        self.seconds = 0.0
        self.caller = ""
        self._newest = 0
        self._wake = asyncio.Event()

    def hear(self, match_id: UUID, revision: int) -> None:
        self._newest = max(self._newest, revision)
        self._wake.set()

    def stop_waiting(self, *_: object) -> None:
        self.may_wait = False
        self._wake.set()

    async def next_revision(self, after: int) -> None:
        while self.may_wait and self._newest <= after:
            self._wake.clear()
            await self._wake.wait()


_waiting: set[Poll] = set()


def hold(request: Request, match: Match, seconds: float) -> bool:
    """Ask to be run again later. False means that the view must answer now."""
    poll = _poll_of(request)
    if poll and poll.over_capacity:
        raise Throttled(wait=5, detail="You have too many long polls and sockets open.")
    if poll is None or not poll.may_wait or not seconds > 0:
        return False
    poll.held_at, poll.seconds = match.revision, seconds
    poll.caller = capacity.caller_key(request.user and request.user.pk, caller_network(request))
    return True


def is_held(request: HttpRequest) -> bool:
    poll = _poll_of(request)
    return poll is not None and poll.held_at is not None


def _poll_of(request: HttpRequest) -> Poll | None:
    poll: Poll | None = request.META.get("asgi.scope", {}).get(_SCOPE_KEY)
    return poll


def polled_match(scope: Message) -> UUID | None:
    if scope["method"] == "GET" and b"wait=" in scope["query_string"]:
        found = _MATCH_PATH.fullmatch(scope["path"])
        return UUID(found[1]) if found else None
    return None


async def serve(
    match_id: UUID, run_view: RunView, scope: Message, receive: Receive, send: Send
) -> None:
    poll = Poll()

    async def send_unless_held(message: Message) -> None:
        if poll.held_at is None:
            await send(message)

    async def ask_view() -> int | None:
        poll.held_at = None
        await run_view({**scope, _SCOPE_KEY: poll}, send_unless_held)
        return poll.held_at

    # Listening starts before the first read, so that no change can fall between them.
    hub.matches.add(match_id, poll.hear)
    try:
        revision = await ask_view()
        if revision is None:
            return
        if capacity.admit(poll.caller, "poll"):
            await _wait_for_news(poll, revision, ask_view, receive)
        else:
            poll.over_capacity = True
            await ask_view()
    finally:
        hub.matches.discard(match_id, poll.hear)


async def _wait_for_news(
    poll: Poll,
    revision: int | None,
    ask_view: Callable[[], Awaitable[int | None]],
    receive: Receive,
) -> None:
    caller = poll.caller
    timer = asyncio.get_running_loop().call_later(poll.seconds, poll.stop_waiting)
    client_left = asyncio.ensure_future(receive())
    client_left.add_done_callback(poll.stop_waiting)
    _waiting.add(poll)
    try:
        while revision is not None:
            await poll.next_revision(after=revision)
            if client_left.done():
                return
            revision = await ask_view()
    finally:
        _waiting.discard(poll)
        capacity.release(caller, "poll")
        timer.cancel()
        client_left.cancel()


def answer_all_now() -> None:
    """So that a server which is stopping need not wait for its long polls."""
    for poll in _waiting:
        poll.stop_waiting()
