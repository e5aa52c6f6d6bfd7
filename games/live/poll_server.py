"""Long polls wait here, in front of Django, where waiting takes no thread or connection.

Spectators who ask the same share each run of the view: see `crowds`.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from functools import lru_cache, partial
from uuid import UUID

from django.urls.converters import UUIDConverter

from accounts.selectors import digest_of
from cuttle_api.core.access import bearer_secret
from cuttle_api.core.rate_limits import network_of
from games.live import capacity, presence
from games.live.crowds import NO_TOKEN, Crowd, crowd_with, join_crowd, shared
from games.live.hub import hub
from games.live.long_polls import SCOPE_KEY, Message, Poll, Receive, Send

RunView = Callable[[Message, Send], Awaitable[None]]

_POLLED_PATH = re.compile(rf"/api/v1/(?:(matches|tournaments)/({UUIDConverter.regex})|me/feed)/?")
_SHAPING_HEADERS = (b"host", b"origin", b"if-none-match")
"""All that a spectator's answer depends on."""

_waiting: set[Poll] = set()
_uuid = lru_cache(1024)(UUID)


def is_long_poll(scope: Message) -> bool:
    may_wait = scope["method"] == "GET" and b"wait=" in scope["query_string"]
    return may_wait and _POLLED_PATH.fullmatch(scope["path"]) is not None


def answer_all_now() -> None:
    """So that a server which is stopping need not wait for its long polls."""
    for poll in _waiting:
        poll.stop_waiting()


class PollRequest:
    def __init__(self, run_view: RunView, scope: Message, receive: Receive, send: Send) -> None:
        self.run_view, self.scope, self.receive, self.send = run_view, scope, receive, send
        self.poll, found = Poll(), _POLLED_PATH.fullmatch(scope["path"])
        self.watched = _uuid(found[2]) if found and found[2] else None
        self.listeners = hub.tournaments if found and found[1] == "tournaments" else hub.matches
        headers: dict[bytes, bytes] = dict(scope["headers"])
        authorization = headers.get(b"authorization")
        secret = authorization and bearer_secret(authorization.decode("latin-1"))
        self.digest = NO_TOKEN if authorization is None else digest_of(secret or "")
        # A request's own id must be in its answer and in the log.
        self.may_share = b"x-request-id" not in headers
        self.shape = [each for each in scope["headers"] if each[0] in _SHAPING_HEADERS]
        self.question = (scope["scheme"], scope["path"], scope["query_string"], *self.shape)

    async def serve(self) -> None:
        poll, watched = self.poll, self.watched
        if watched:
            # Listening starts before the first read, so that no change can fall between them.
            self.listeners.add(watched, poll.on_revision)
        try:
            if (revision := await self._ask()) is None:
                return
            if capacity.admit(poll.caller, "poll"):
                await self._wait_for_change(revision)
            else:
                poll.over_capacity, self.may_share = True, False
                await self._ask()
        finally:
            if watched:
                self.listeners.discard(watched, poll.on_revision)

    async def _wait_for_change(self, revision: int | None) -> None:
        poll, loop = self.poll, asyncio.get_running_loop()
        caller, user_id = poll.caller, poll.user_id
        leave = user_id and presence.enter(user_id, self.watched if poll.is_looking else None)
        if feed := None if self.watched else user_id:
            # Only the first read tells whose feed it is, so a second covers the time between.
            hub.feeds.add(feed, poll.on_notice)
            poll.on_notice()
        timer = loop.call_later(poll.seconds, poll.stop_waiting)
        client_left = asyncio.ensure_future(self.receive(), loop=loop)
        client_left.add_done_callback(poll.stop_waiting)
        _waiting.add(poll)
        try:
            while revision is not None:
                await poll.news(after=revision)
                if client_left.done():
                    return
                revision = await self._ask()
        finally:
            _waiting.discard(poll)
            capacity.release(caller, "poll")
            timer.cancel()
            client_left.remove_done_callback(poll.stop_waiting)
            client_left.cancel()
            if feed:
                hub.feeds.discard(feed, poll.on_notice)
            if leave:
                leave()

    async def _ask(self) -> int | None:
        """Sends the view's answer, or else returns the revision at which it is held."""
        poll = self.poll
        poll.held_at, poll.has_notice = None, False
        crowd = self.may_share and self.watched and crowd_with(self.watched, self.digest)
        messages = await self._ask_as_one_of(crowd) if crowd else None
        if messages is None:
            messages = await self._run(self.scope, poll)
            if self.watched and poll.is_in_crowd and poll.held_at is not None:
                join_crowd(self.watched, self.digest, poll.user_id)
        poll.is_rerun = True
        for message in messages if poll.held_at is None else ():
            await self.send(message)
        return poll.held_at

    async def _ask_as_one_of(self, crowd: Crowd) -> list[Message] | None:
        """None if it must ask for itself, as after a refusal, which was meant for another."""
        poll, user_id = self.poll, crowd.members[self.digest]
        key = (self.question, poll.may_wait, crowd.newest)
        stand_in, messages = await shared(key, partial(self._run_without_token, poll.may_wait))
        # As after a restore. Asking again would get the same at once, and never free the loop.
        is_behind = stand_in.held_at is not None and stand_in.held_at < poll.newest
        if messages[0]["status"] >= 400 or is_behind:
            return None
        poll.held_at, poll.seconds, poll.user_id = stand_in.held_at, stand_in.seconds, user_id
        if not poll.caller:
            network = "" if user_id else network_of((self.scope.get("client") or ("",))[0])
            poll.caller = capacity.caller_key(user_id, network)
        return messages

    async def _run_without_token(self, may_wait: bool) -> tuple[Poll, list[Message]]:
        stand_in = Poll()
        stand_in.may_wait, stand_in.is_rerun = may_wait, self.poll.is_rerun
        return stand_in, await self._run({**self.scope, "headers": self.shape}, stand_in)

    async def _run(self, scope: Message, poll: Poll) -> list[Message]:
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        await self.run_view({**scope, SCOPE_KEY: poll}, keep)
        return messages
