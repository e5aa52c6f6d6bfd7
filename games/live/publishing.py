"""Tells every web process what has changed. It never blocks, fails or carries a card."""

import asyncio
import logging
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable
from uuid import UUID

from channels.layers import BaseChannelLayer, get_channel_layer
from django.core.exceptions import ImproperlyConfigured
from django.db import transaction

from games.models import Match, Message
from games.rules.values import Json

logger = logging.getLogger(__name__)

GROUP = "changes"
SEND_TIMEOUT_SECONDS = 2
MAX_UNSENT = 1000
BATCH_SECONDS = 0.025
"""A busy process sends this often. A quiet one sends at once."""


class _Publisher:
    """Sends on one long-lived loop. A loop for each send would open a connection each time."""

    def __init__(self) -> None:
        self.reset()
        if hasattr(os, "register_at_fork"):  # Windows has no fork.
            os.register_at_fork(after_in_child=self.reset)

    def reset(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.deliver_here: Callable[[Json], None] | None = None
        self._starting = threading.Lock()
        self._unsent: deque[Json] = deque(maxlen=MAX_UNSENT)
        self._sending: asyncio.Task[None] | None = None
        self._failing = False

    def publish(self, message: Json) -> None:
        with self._starting:
            if self.loop is None or self.loop.is_closed():
                self.loop = asyncio.new_event_loop()
                threading.Thread(target=self.loop.run_forever, name="publish", daemon=True).start()
        self.loop.call_soon_threadsafe(self._begin, message)

    def _begin(self, message: Json) -> None:
        if self.deliver_here:
            self.deliver_here(message)
        self._unsent.append(message)
        if self._sending is None or self._sending.done():
            self._sending = asyncio.create_task(self._send_all())

    async def _send_all(self) -> None:
        while self._unsent:
            batch = {"type": "batch", "messages": list(self._unsent)}
            self._unsent.clear()
            try:
                async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
                    await channel_layer().group_send(GROUP, batch)
            except Exception as error:
                if not self._failing:
                    logger.warning("Pushes are delayed until the channel layer is back: %r", error)
                self._failing = True
            else:
                self._failing = False
            await asyncio.sleep(BATCH_SECONDS)


def channel_layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    if layer is None:
        raise ImproperlyConfigured("CHANNEL_LAYERS has no default.")
    return layer


_publisher = _Publisher()


def publish_on_this_loop(deliver_here: Callable[[Json], None]) -> None:
    """A web process sends where it receives: the in-memory layer is not thread-safe."""
    _publisher.loop, _publisher.deliver_here = asyncio.get_running_loop(), deliver_here


def publish_match(match: Match, left: Iterable[UUID] = ()) -> None:
    """`left` are those who have just lost their seats."""
    users = {match.creator_id, *left, *(seat.user_id for seat in match.seat_list)}
    _publisher.publish(
        {
            "type": "match",
            "match": match.id.hex,
            "revision": match.revision,
            "users": [user_id.hex for user_id in users if user_id],
        }
    )


def publish_message(message: Message, readers: list[UUID]) -> None:
    """Not its text: each socket reads that for its own reader."""
    _publisher.publish(
        {
            "type": "message",
            "match": message.match_id.hex,
            "number": message.number,
            "users": [user_id.hex for user_id in readers],
        }
    )


def publish_tournament(tournament_id: UUID, revision: int, users: list[UUID]) -> None:
    _publisher.publish(
        {
            "type": "tournament",
            "tournament": tournament_id.hex,
            "revision": revision,
            "users": [user_id.hex for user_id in users],
        }
    )


def publish_inbox(user_id: UUID) -> None:
    """For a change to it that makes no revision, such as a note. Sent after the commit."""
    message = {"type": "inbox", "users": [user_id.hex]}
    transaction.on_commit(lambda: _publisher.publish(message), robust=True)


def publish_revocation(digests: list[str]) -> None:
    _publisher.publish({"type": "revocation", "digests": digests})
