"""Pushes a user's inbox."""

import asyncio
import json
from uuid import UUID

from django.db import Error as DatabaseError
from django.urls import re_path

from games.inbox.selectors import inbox_of
from games.live.database import read
from games.live.hub import hub
from games.live.sockets import Socket
from games.rules.values import Json

AFTER_A_CHANGE = 0.05
"""Seconds. The match's own push goes first, and a burst of changes makes one reading."""
AFTER_A_TOURNAMENT = 2
"""Longer, since each result wakes every entrant."""
AFTER_A_FAILURE = 3
AT_THE_LATEST = 60
"""The hub's recheck finds lost revisions and messages, but not a note, a plan or a read mark."""
NUMBERS_REMEMBERED = 1000


class InboxSocket(Socket):
    heartbeats_apart = 3

    def __init__(self) -> None:
        super().__init__()
        self._inbox: Json | None = None
        self._changed: dict[str, int] = {}
        self._heard: dict[tuple[str, UUID], int] = {}
        self._reading: asyncio.TimerHandle | None = None

    async def begin(self) -> bool:
        if self.grant is None:
            return False
        user_id = self.grant.user.id
        hub.users.add(user_id, self.on_revision)
        hub.entrants.add(user_id, self._on_tournament)
        hub.messages.add(user_id, self.on_message)
        hub.inboxes.add(user_id, self._read_within)
        await self._send_news()
        return True

    def stop_listening(self) -> None:
        if self.grant:
            user_id = self.grant.user.id
            hub.users.discard(user_id, self.on_revision)
            hub.entrants.discard(user_id, self._on_tournament)
            hub.inboxes.discard(user_id, self._read_within)
        if self._reading:
            self._reading.cancel()
            self._reading = None

    def on_revision(self, match_id: UUID, revision: int) -> None:
        if self._is_news("match", match_id, revision):
            self._changed[str(match_id)] = revision
            self._read_within()

    def on_message(self, match_id: UUID, number: int) -> None:
        if self._is_news("message", match_id, number):
            self._read_within()

    def _on_tournament(self, tournament_id: UUID, revision: int) -> None:
        if self._is_news("tournament", tournament_id, revision):
            self._changed[str(tournament_id)] = revision
            self._read_within(AFTER_A_TOURNAMENT)

    def _is_news(self, kind: str, about: UUID, number: int) -> bool:
        """The hub tells of each change many times."""
        known = self._heard.pop((kind, about), 0)
        self._heard[kind, about] = max(known, number)
        if len(self._heard) > NUMBERS_REMEMBERED:
            del self._heard[next(iter(self._heard))]
        return number > known

    def _read_within(self, seconds: float = AFTER_A_CHANGE) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time() + seconds
        if self.closed or (self._reading and self._reading.when() <= due):
            return
        if self._reading:
            self._reading.cancel()
        self._reading = loop.call_at(due, lambda: hub.spawn(self._run_locked(self._send_news)))

    async def _send_news(self) -> None:
        assert self.grant
        # First, so that the reading is as new as `changed` says, and a later change has its own.
        changed, self._changed, self._reading = self._changed, {}, None
        try:
            inbox = await read(inbox_of, self.grant.user, self.reader.may_play)
        except DatabaseError:
            self._changed = changed | self._changed
            self._read_within(AFTER_A_FAILURE)
            return
        self._read_within(AT_THE_LATEST)
        if (changed or inbox != self._inbox) and not self.closed:
            self._inbox = inbox
            message = {"type": "inbox", "inbox": inbox, "changed": changed}
            await self.send(json.dumps(message, separators=(",", ":")))


socket_routes = [re_path(r"^ws/v1/me/inbox/?$", InboxSocket.as_asgi())]  # type: ignore[arg-type]
