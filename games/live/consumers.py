import asyncio
from collections.abc import Callable, Coroutine
from functools import cached_property
from typing import Any
from uuid import UUID

from channels.generic.websocket import AsyncWebsocketConsumer
from django.urls import re_path
from django.urls.converters import UUIDConverter
from django.utils import timezone

from games.errors import NoSuchMatch
from games.live.crowds import once_read, shared
from games.live.database import read
from games.live.hub import RECENTLY, hub
from games.live.sockets import BAD_REQUEST, NO_SUCH_MATCH, Socket
from games.live.updates import Progress, Update, opening_updates, tournament_update, update_of
from games.selectors import Reader

ENDED_MATCHES_REMEMBERED = 200


class MatchSocket(Socket):
    """One match."""

    _is_in_crowd = False

    @cached_property
    def match_id(self) -> UUID:
        return UUID(self.scope["url_route"]["kwargs"]["match_id"])

    @property
    def only_match(self) -> UUID:
        return self.match_id

    async def begin(self) -> bool:
        after = self.query.get("after", [None])[-1]
        if after is not None and not (after.isascii() and after.isdigit() and len(after) < 10):
            await self.close_with(BAD_REQUEST, "after must be a version.")
            return False
        hub.matches.add(self.match_id, self.on_revision)
        # Someone who signs in late is sent the entries again, now with their own cards.
        self.sent[self.match_id] = Progress(0, None if after is None else int(after))
        self._is_in_crowd = False
        await self.catch_up(self.match_id, 0)
        return self.sent[self.match_id].revision > 0

    async def catch_up(self, match_id: UUID, revision: int) -> None:
        try:
            if self._is_in_crowd:
                update = await self._shared_update(revision)
            else:
                sent = self.sent[match_id]
                update = await read(update_of, match_id, self.reader, sent, self.is_looking)
            self._is_in_crowd = update.is_in_crowd
            await self.deliver(update)
        except NoSuchMatch:
            self.stop_listening()
            # Before a sign-in, a private match and a missing one must look the same.
            if self.grant:
                await self.close_with(NO_SUCH_MATCH, "There is no such match for you.")

    def schedule(self, revision: int, refresh: Callable[[], Coroutine[Any, Any, None]]) -> None:
        if self._is_in_crowd:
            once_read(self._shared_update(revision), refresh)
        else:
            super().schedule(revision, refresh)

    def _shared_update(self, revision: int) -> asyncio.Future[Update]:
        match_id, sent = self.match_id, self.sent[self.match_id]
        return shared(
            (match_id.int, revision, sent), lambda: read(update_of, match_id, Reader(), sent)
        )

    def stop_listening(self) -> None:
        hub.matches.discard(self.match_id, self.on_revision)


class UserSocket(Socket):
    """All of a user's matches and challenges, and their tournaments if it asks."""

    def __init__(self) -> None:
        super().__init__()
        self._tournaments_sent: dict[UUID, int] = {}

    async def begin(self) -> bool:
        if self.grant is None:
            return False
        user = self.grant.user
        hub.users.add(user.id, self.on_revision)
        if self.asks_for("tournaments"):
            hub.entrants.add(user.id, self.on_tournament)
        # Twice the hub's margin, as its next recheck reaches back from a moment already past.
        for update in await read(opening_updates, user, self.reader, timezone.now() - 2 * RECENTLY):
            await self.deliver(update)
        return True

    async def catch_up(self, match_id: UUID, revision: int) -> None:
        try:
            sent = self.sent.get(match_id, Progress(0, 0))
            await self.deliver(await read(update_of, match_id, self.reader, sent))
        except NoSuchMatch:
            return  # The user has left it since.
        ended = [each for each, progress in self.sent.items() if progress.has_ended]
        for forgotten in ended[:-ENDED_MATCHES_REMEMBERED]:
            del self.sent[forgotten]

    def stop_listening(self) -> None:
        if self.grant:
            hub.users.discard(self.grant.user.id, self.on_revision)
            hub.entrants.discard(self.grant.user.id, self.on_tournament)

    def on_tournament(self, tournament_id: UUID, revision: int) -> None:
        async def send_if_behind() -> None:
            if self._tournaments_sent.get(tournament_id, 0) < revision:
                newest, text = await read(tournament_update, tournament_id)
                self._tournaments_sent[tournament_id] = newest
                await self.send(text)

        if self._tournaments_sent.get(tournament_id, 0) < revision:
            hub.spawn(self._run_locked(send_if_behind))


class NoSuchSocket(AsyncWebsocketConsumer):
    channel_layer_alias = "none"

    async def connect(self) -> None:
        await self.accept()
        await self.close(NO_SUCH_MATCH, "There is no such socket.")


socket_routes = [
    re_path(rf"^ws/v1/matches/(?P<match_id>{UUIDConverter.regex})/?$", MatchSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^ws/v1/me/?$", UserSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", NoSuchSocket.as_asgi()),  # type: ignore[arg-type]
]
