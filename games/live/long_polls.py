"""Long polls wait here, in front of Django, where waiting takes no thread or connection.

The ordinary view decides everything. When nothing has changed it calls `hold`, its response is
dropped, and it runs again at the next revision of the match or tournament, or the feed's next item,
or when the time is up. Spectators who ask the same share those runs: see `crowds`.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable, MutableMapping
from contextlib import ExitStack
from typing import Any
from uuid import UUID

from django.http import HttpRequest
from django.urls.converters import UUIDConverter
from rest_framework.exceptions import Throttled
from rest_framework.request import Request

from accounts.selectors import digest_of
from cuttle_api.core.access import bearer_secret
from cuttle_api.core.rate_limits import caller_network, network_of
from games.live import capacity, presence
from games.live.crowds import NO_TOKEN, Crowd, crowd_with, join_crowd, shared
from games.live.hub import hub

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
RunView = Callable[[Message, Send], Awaitable[None]]

_POLLED_PATH = re.compile(rf"/api/v1/(?:(matches|tournaments)/({UUIDConverter.regex})|me/feed)/?")
_SCOPE_KEY = "cuttle.long_poll"
_SHAPING_HEADERS = (b"host", b"origin", b"if-none-match")
"""All that a spectator's answer depends on."""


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
        self._wake = asyncio.Event()

    def on_revision(self, match_id: UUID, revision: int) -> None:
        self.newest = max(self.newest, revision)
        self._wake.set()

    def on_notice(self) -> None:
        self.has_notice = True
        self._wake.set()

    def stop_waiting(self, *_: object) -> None:
        self.may_wait = False
        self._wake.set()

    async def news(self, after: int) -> None:
        while self.may_wait and self.newest <= after and not self.has_notice:
            self._wake.clear()
            await self._wake.wait()


_waiting: set[Poll] = set()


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


def is_rerun(request: HttpRequest) -> bool:
    poll = _poll_of(request)
    return poll is not None and poll.is_rerun


def _poll_of(request: HttpRequest) -> Poll | None:
    poll: Poll | None = getattr(request, "scope", {}).get(_SCOPE_KEY)
    return poll


def is_long_poll(scope: Message) -> bool:
    may_wait = scope["method"] == "GET" and b"wait=" in scope["query_string"]
    return may_wait and _POLLED_PATH.fullmatch(scope["path"]) is not None


class _Asking:
    """Runs the view for one poll, and sends its answer unless it asks to be held."""

    def __init__(
        self, poll: Poll, watched: UUID | None, run_view: RunView, scope: Message, send: Send
    ) -> None:
        self.poll, self.watched = poll, watched
        self.run_view, self.scope, self.send = run_view, scope, send
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        authorization = self.headers.get(b"authorization")
        secret = authorization and bearer_secret(authorization.decode("latin-1"))
        self.digest = NO_TOKEN if authorization is None else digest_of(secret or "")

    async def ask(self) -> int | None:
        """The revision at which it is held, if it is."""
        poll = self.poll
        poll.held_at, poll.has_notice = None, False
        crowd = self.watched and crowd_with(self.watched, self.digest)
        # A request's own id must be in its answer and in the log.
        may_share = not poll.over_capacity and b"x-request-id" not in self.headers
        messages = await self._as_one_of(crowd) if crowd and may_share else None
        if messages is None:
            messages = await self._run(self.scope, poll)
            if self.watched and poll.is_in_crowd and poll.held_at is not None:
                join_crowd(self.watched, self.digest, poll.user_id)
        poll.is_rerun = True
        for message in messages if poll.held_at is None else ():
            await self.send(message)
        return poll.held_at

    async def _as_one_of(self, crowd: Crowd) -> list[Message] | None:
        """None if it must ask for itself, as after a refusal, which was meant for another."""
        poll, scope, user_id = self.poll, self.scope, crowd.members[self.digest]
        headers = [each for each in scope["headers"] if each[0] in _SHAPING_HEADERS]
        address = (scope["scheme"], scope["path"], scope["query_string"])
        may_wait = poll.may_wait

        async def run_without_token() -> tuple[Poll, list[Message]]:
            stand_in = Poll()
            stand_in.may_wait, stand_in.is_rerun = may_wait, poll.is_rerun
            return stand_in, await self._run({**scope, "headers": headers}, stand_in)

        key = (address, *headers, may_wait, crowd.newest)
        stand_in, messages = await shared(key, run_without_token)
        # As after a restore. Asking again would get the same at once, and never free the loop.
        is_behind = stand_in.held_at is not None and stand_in.held_at < poll.newest
        if messages[0]["status"] >= 400 or is_behind:
            return None
        poll.held_at, poll.seconds, poll.user_id = stand_in.held_at, stand_in.seconds, user_id
        network = "" if user_id else network_of((scope.get("client") or ("",))[0])
        poll.caller = capacity.caller_key(user_id, network)
        return messages

    async def _run(self, scope: Message, poll: Poll) -> list[Message]:
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        await self.run_view({**scope, _SCOPE_KEY: poll}, keep)
        return messages


async def serve(run_view: RunView, scope: Message, receive: Receive, send: Send) -> None:
    poll, found = Poll(), _POLLED_PATH.fullmatch(scope["path"])
    watched = UUID(found[2]) if found and found[2] else None
    listeners = hub.tournaments if found and found[1] == "tournaments" else hub.matches
    ask_view = _Asking(poll, watched, run_view, scope, send).ask

    with ExitStack() as cleanup:
        if watched:
            # Listening starts before the first read, so that no change can fall between them.
            listeners.add(watched, poll.on_revision)
            cleanup.callback(listeners.discard, watched, poll.on_revision)
        revision = await ask_view()
        if revision is None:
            return
        if not capacity.admit(poll.caller, "poll"):
            poll.over_capacity = True
            await ask_view()
            return
        if poll.user_id:
            cleanup.callback(presence.enter(poll.user_id, watched if poll.is_looking else None))
        if poll.user_id and not watched:
            # Only the first read tells whose feed it is, so a second covers the time between.
            hub.feeds.add(poll.user_id, poll.on_notice)
            cleanup.callback(hub.feeds.discard, poll.user_id, poll.on_notice)
            poll.on_notice()
        await _wait_for_change(poll, revision, ask_view, receive)


async def _wait_for_change(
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
            await poll.news(after=revision)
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
