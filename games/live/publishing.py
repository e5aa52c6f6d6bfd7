"""Tells every web process what has changed. It never blocks, fails or carries a card."""

import asyncio
import logging
import os
import threading

from channels.layers import BaseChannelLayer, get_channel_layer
from django.core.exceptions import ImproperlyConfigured

from games.models import Match
from games.rules.values import Json

logger = logging.getLogger(__name__)

GROUP = "changes"
SEND_TIMEOUT_SECONDS = 2
MAX_UNSENT = 1000


class _Publisher:
    """Sends on one long-lived loop. A loop for each send would open a connection each time."""

    def __init__(self) -> None:
        self.reset()
        os.register_at_fork(after_in_child=self.reset)

    def reset(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._starting = threading.Lock()
        self._unsent: set[asyncio.Task[None]] = set()
        self._failing = False

    def publish(self, message: Json) -> None:
        with self._starting:
            if self.loop is None or self.loop.is_closed():
                self.loop = asyncio.new_event_loop()
                threading.Thread(target=self.loop.run_forever, name="publish", daemon=True).start()
        self.loop.call_soon_threadsafe(self._begin, message)

    def _begin(self, message: Json) -> None:
        if len(self._unsent) < MAX_UNSENT:
            sending = asyncio.create_task(self._send(message))
            self._unsent.add(sending)
            sending.add_done_callback(self._unsent.discard)

    async def _send(self, message: Json) -> None:
        try:
            async with asyncio.timeout(SEND_TIMEOUT_SECONDS):
                await channel_layer().group_send(GROUP, message)
        except Exception as error:
            if not self._failing:
                logger.warning("Pushes are delayed until the channel layer is back: %r", error)
            self._failing = True
        else:
            self._failing = False


def channel_layer() -> BaseChannelLayer:
    layer = get_channel_layer()
    if layer is None:
        raise ImproperlyConfigured("CHANNEL_LAYERS has no default.")
    return layer


_publisher = _Publisher()


def publish_on_this_loop() -> None:
    """A web process sends where it receives: the in-memory layer is not thread-safe."""
    _publisher.loop = asyncio.get_running_loop()


def publish_match(match: Match) -> None:
    users = {match.creator_id, *(seat.user_id for seat in match.seat_list)}
    _publisher.publish(
        {
            "type": "match",
            "match": match.id.hex,
            "revision": match.revision,
            "users": [user_id.hex for user_id in users if user_id],
        }
    )


def publish_revocation(digests: list[str]) -> None:
    _publisher.publish({"type": "revocation", "digests": digests})
