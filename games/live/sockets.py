"""What all sockets share: signing in, limits, and sending in order."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import Any, Final
from urllib.parse import parse_qs
from uuid import UUID

from channels.generic.websocket import AsyncWebsocketConsumer
from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone

from accounts.selectors import find_grant, is_token_suspended
from cuttle_api.core.access import Grant, Scope, bearer_secret
from cuttle_api.core.rate_limits import network_of
from games.live import capacity, presence
from games.live.database import read
from games.live.hub import hub
from games.live.updates import Progress, Update, new_messages
from games.selectors import Reader

logger = logging.getLogger(__name__)

BAD_REQUEST: Final = 4400
NOT_SIGNED_IN: Final = 4401
NO_SUCH_MATCH: Final = 4404
TOO_MANY: Final = 4429
SERVER_ERROR: Final = 1011
TRY_AGAIN_LATER: Final = 1013


class Socket(AsyncWebsocketConsumer):
    # The hub holds the process's one subscription, so a socket needs no channel of its own.
    channel_layer_alias = "none"
    heartbeats_apart = 1
    """In units of `SOCKET_HEARTBEAT_SECONDS`."""

    def __init__(self) -> None:
        super().__init__()
        self.grant: Grant | None = None
        self.reader = Reader()
        self.sent: dict[UUID, Progress] = {}
        self.closed = False
        self._caller = ""
        self._leave: Callable[[], None] | None = None
        self._opened_at = timezone.now()
        self._last_message: dict[UUID, int] = {}
        self._stale: dict[UUID, int] = {}
        self._sign_in_timer: asyncio.TimerHandle | None = None
        self._heartbeat_timer: asyncio.TimerHandle | None = None
        # Signing in and catching up take turns, so that messages leave in order.
        self._lock = asyncio.Lock()

    @property
    def query(self) -> dict[str, list[str]]:
        return parse_qs(self.scope["query_string"].decode("latin-1"))

    @property
    def only_match(self) -> UUID | None:
        """None if it follows all of its user's."""
        return None

    @property
    def is_looking(self) -> bool:
        return self.reader.may_play and self.query.get("background") != ["true"]

    def asks_for(self, extra: str) -> bool:
        return extra in ",".join(self.query.get("with", ())).replace(" ", "").split(",")

    async def begin(self) -> bool:
        """Start, or start again, for the present reader. False if they must sign in first."""
        raise NotImplementedError

    async def catch_up(self, match_id: UUID, revision: int) -> None:
        """To that revision at least."""
        raise NotImplementedError

    def stop_listening(self) -> None:
        raise NotImplementedError

    async def connect(self) -> None:
        # A close code reaches the client only after the handshake is accepted.
        await self.accept()
        if self.asks_for("heartbeat"):
            self._schedule_heartbeat()
        authorization = self._header(b"authorization")
        await self._run_locked(
            lambda: self._start(bearer_secret(authorization) if authorization else None)
        )

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if self.grant:
            return
        try:
            message = json.loads(text_data or "")
        except (ValueError, RecursionError):
            message = None
        match message:
            case {"type": "auth", "token": str(secret)}:
                if self._sign_in_timer:  # It has come in time, however long a busy server takes.
                    self._sign_in_timer.cancel()
                await self._run_locked(lambda: self._start(secret))
            case _:
                await self.close_with(NOT_SIGNED_IN, 'Send {"type": "auth", "token": "..."}.')

    async def disconnect(self, code: int) -> None:
        self._release()

    def on_revision(self, match_id: UUID, revision: int) -> None:
        sent = self.sent.get(match_id)
        if sent is None or sent.revision < revision:
            if match_id not in self._stale:
                self.schedule(revision, lambda: self._run_locked(lambda: self._refresh(match_id)))
            self._stale[match_id] = max(revision, self._stale.get(match_id, 0))

    def schedule(self, revision: int, refresh: Callable[[], Coroutine[Any, Any, None]]) -> None:
        hub.spawn(refresh())

    def on_message(self, match_id: UUID, number: int) -> None:
        if self.only_match in (None, match_id) and self._last_message.get(match_id, 0) < number:
            hub.spawn(self._run_locked(lambda: self._send_messages(match_id, number)))

    async def deliver(self, update: Update) -> None:
        self.sent[update.match_id] = update.progress
        if update.text and not self.closed:
            await self.send(update.text)

    async def close_with(self, code: int, reason: str) -> None:
        if not self.closed:
            self._release()
            with suppress(OSError):  # The client left first.
                await self.close(code, reason)

    async def _start(self, secret: str | None) -> None:
        grant = None if secret is None else await read(find_grant, secret)
        if secret is not None and not (grant and grant.allows(Scope.READ)):
            is_suspended = await read(is_token_suspended, secret)
            reason = (
                "This account is suspended."
                if is_suspended
                else "This token is unknown, or can't read matches."
            )
            await self.close_with(NOT_SIGNED_IN, reason)
        if self.closed:
            return
        self._release(closing=False)
        network = network_of((self.scope.get("client") or ("",))[0])
        caller = capacity.caller_key(grant and grant.user.id, network)
        if not capacity.admit(caller, "socket"):
            await self.close_with(TOO_MANY, "You have too many sockets and long polls open.")
            return
        self._caller, self.grant = caller, grant
        self.reader = Reader.holding(grant, self._site())
        if grant:
            hub.tokens.add(grant.digest, self._sign_out)
            if self.reader.may_play and self.asks_for("messages"):
                hub.messages.add(grant.user.id, self.on_message)
        has_begun = await self.begin()
        if grant and has_begun and not self.closed:
            self._leave = presence.enter(
                grant.user.id, self.only_match if self.is_looking else None
            )
        if not has_begun and not self.closed:
            loop = asyncio.get_running_loop()
            self._sign_in_timer = loop.call_later(settings.SIGN_IN_SECONDS, self._sign_out)

    async def _refresh(self, match_id: UUID) -> None:
        try:
            await self.catch_up(match_id, self._stale.pop(match_id))
        except DatabaseError:
            # The hub's next recheck finds this socket behind, and wakes it again.
            logger.warning("A push waits for the database")

    async def _send_messages(self, match_id: UUID, newest: int) -> None:
        after = self._last_message.get(match_id, 0)
        if self.grant is None or after >= newest:
            return
        found = await read(new_messages, match_id, self.grant.user, after, self._opened_at)
        self._last_message[match_id] = max([newest, *(number for number, _ in found)])
        for _, text in found:
            if not self.closed:
                await self.send(text)

    async def _run_locked(self, work: Callable[[], Awaitable[None]]) -> None:
        async with self._lock:
            try:
                if not self.closed:
                    await work()
            except DatabaseError:
                await self.close_with(TRY_AGAIN_LATER, "The database is unavailable.")
            except OSError:
                self._release()  # The client left in mid-send.
            except Exception:
                logger.exception("A socket failed")
                await self.close_with(SERVER_ERROR, "Server error.")

    def _schedule_heartbeat(self) -> None:
        self._heartbeat_timer = asyncio.get_running_loop().call_later(
            self.heartbeats_apart * settings.SOCKET_HEARTBEAT_SECONDS,
            lambda: hub.spawn(self._run_locked(self._beat)),
        )

    async def _beat(self) -> None:
        """A browser can't see the protocol's own pings, so can't tell a dead socket without it."""
        self._schedule_heartbeat()
        await self.send('{"type":"heartbeat"}')

    def _sign_out(self) -> None:
        hub.spawn(self.close_with(NOT_SIGNED_IN, "You are not signed in."))

    def _release(self, closing: bool = True) -> None:
        self.closed |= closing
        self.stop_listening()
        if self.grant:
            hub.tokens.discard(self.grant.digest, self._sign_out)
            hub.messages.discard(self.grant.user.id, self.on_message)
        if self._leave:
            self._leave()
            self._leave = None
        if self._caller:
            capacity.release(self._caller, "socket")
            self._caller = ""
        if self._sign_in_timer:
            self._sign_in_timer.cancel()
        if closing and self._heartbeat_timer:
            self._heartbeat_timer.cancel()

    def _header(self, name: bytes) -> str:
        headers: dict[bytes, bytes] = dict(self.scope["headers"])
        return headers.get(name, b"").decode("latin-1")

    def _site(self) -> str:
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        return settings.PUBLIC_URL or f"{scheme}://{self._header(b'host')}"

    async def __call__(self, *args: Any) -> None:
        try:
            await super().__call__(*args)
        finally:
            self._release()
