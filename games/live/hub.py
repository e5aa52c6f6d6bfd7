"""Wakes this process's sockets and long polls when their matches or tournaments change.

The process has one subscription to the channel layer, however many wait. A message can be lost,
as when Redis restarts, so the hub also polls the database every few seconds.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Iterator
from datetime import datetime, timedelta
from typing import Any, Generic, NoReturn, TypeVar
from uuid import UUID

from django.conf import settings
from django.db import Error as DatabaseError
from django.utils import timezone

from accounts.selectors import still_working
from games import selectors
from games.live import presence
from games.live.database import read
from games.live.publishing import GROUP, channel_layer, publish_on_this_loop

logger = logging.getLogger(__name__)

Key = TypeVar("Key")
Listener = TypeVar("Listener")
OnRevision = Callable[[UUID, int], None]

RECENTLY = timedelta(seconds=30)
"""Allows for a slow commit, and for servers whose clocks differ."""
KEYS_A_QUERY = 500


class Listeners(Generic[Key, Listener]):
    def __init__(self) -> None:
        self._by_key: dict[Key, set[Listener]] = {}

    def add(self, key: Key, listener: Listener) -> None:
        self._by_key.setdefault(key, set()).add(listener)

    def discard(self, key: Key, listener: Listener) -> None:
        listeners = self._by_key.get(key, set())
        listeners.discard(listener)
        if not listeners:
            self._by_key.pop(key, None)

    def of(self, *keys: Key) -> list[Listener]:
        return [listener for key in keys for listener in self._by_key.get(key, ())]

    def batches(self) -> Iterator[list[Key]]:
        keys = list(self._by_key)
        return (keys[start : start + KEYS_A_QUERY] for start in range(0, len(keys), KEYS_A_QUERY))


class Hub:
    """A listener may be called twice for a revision, or late. It compares it with its own."""

    def __init__(self) -> None:
        self.matches = Listeners[UUID, OnRevision]()
        self.users = Listeners[UUID, OnRevision]()
        self.tournaments = Listeners[UUID, OnRevision]()
        self.entrants = Listeners[UUID, OnRevision]()
        """By user; called with a tournament of theirs."""
        self.messages = Listeners[UUID, Callable[[UUID, int], None]]()
        """By reader; called with a match and the number of a message in it."""
        self.feeds = Listeners[UUID, Callable[[], None]]()
        """By user; called when they may have a new notice."""
        self.inboxes = Listeners[UUID, Callable[[], None]]()
        """By user; called when their inbox has changed with no revision or message to show it."""
        self.tokens = Listeners[str, Callable[[], None]]()
        """By the token's digest; called when it stops working."""
        self._tasks: set[asyncio.Task[Any]] = set()

    def start(self) -> None:
        publish_on_this_loop(self._deliver)
        self.spawn(self._listen())
        self.spawn(self._recheck_forever())
        self.spawn(presence.record_forever())

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def spawn(self, work: Coroutine[Any, Any, Any]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _listen(self) -> NoReturn:
        layer = channel_layer()
        while True:
            try:
                channel = await layer.new_channel()
                await layer.group_add(GROUP, channel)
                while True:
                    for message in (await layer.receive(channel))["messages"]:
                        self._deliver(message)
            except Exception as error:
                logger.warning("Can't listen to the channel layer, and will try again: %r", error)
                await asyncio.sleep(settings.RECHECK_SECONDS)

    def _deliver(self, message: dict[str, Any]) -> None:
        if message["type"] == "revocation":
            for digest in message["digests"]:
                self._revoke(digest)
            return
        user_ids = [UUID(each) for each in message["users"]]
        if message["type"] == "inbox":
            for wake in self.inboxes.of(*user_ids):
                wake()
            return
        if message["type"] == "message":
            for listener in self.messages.of(*user_ids):
                listener(UUID(message["match"]), message["number"])
        elif message["type"] == "tournament":
            tournament_id = UUID(message["tournament"])
            for listener in (*self.tournaments.of(tournament_id), *self.entrants.of(*user_ids)):
                listener(tournament_id, message["revision"])
        else:
            match_id = UUID(message["match"])
            for listener in (*self.matches.of(match_id), *self.users.of(*user_ids)):
                listener(match_id, message["revision"])
        for wake in self.feeds.of(*user_ids):
            wake()

    async def _recheck_forever(self) -> NoReturn:
        checked_at = timezone.now()
        while True:
            await asyncio.sleep(settings.RECHECK_SECONDS)
            started_at = timezone.now()
            try:
                await self._recheck(since=checked_at - RECENTLY)
            except DatabaseError as error:
                logger.warning("Can't recheck the matches that readers wait for: %r", error)
            except Exception:
                logger.exception("Can't recheck the matches that readers wait for")
            else:
                checked_at = started_at

    async def _recheck(self, since: datetime) -> None:
        for digests in self.tokens.batches():
            for digest in set(digests) - await read(still_working, digests):
                self._revoke(digest)
        for by_id, revisions_of in (
            (self.matches, selectors.revisions_of),
            (self.tournaments, selectors.tournament_revisions),
        ):
            for ids in by_id.batches():
                for changed, revision in await read(revisions_of, ids):
                    for listener in by_id.of(changed):
                        listener(changed, revision)
        for by_user, changes_for in (
            (self.users, selectors.revisions_for_users),
            (self.entrants, selectors.tournament_revisions_for_users),
            (self.messages, selectors.messages_since),
        ):
            for user_ids in by_user.batches():
                for user_id, changed, number in await read(changes_for, user_ids, since):
                    for listener in by_user.of(user_id):
                        listener(changed, number)
        for user_ids in self.feeds.batches():
            for wake in self.feeds.of(*await read(selectors.with_unread_notices, user_ids)):
                wake()

    def _revoke(self, digest: str) -> None:
        for listener in self.tokens.of(digest):
            listener()


hub = Hub()
