"""A user's socket, opened again whenever it drops."""

import json
import logging
from collections.abc import Iterator
from threading import Event

from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import connect

from cuttle_api.sdk.connection import ApiError, Connection, Unreachable, _pauses
from games.rules.values import Json

logger = logging.getLogger("cuttle_api.sdk")

LIVE = ("waiting", "active")
NOT_SIGNED_IN = 4401
QUIET_SECONDS = 0.25
PING_SECONDS = 5


def updates(connection: Connection, done: Event) -> Iterator[Json | None]:
    """Yields None whenever the socket is up, and nothing has come for a moment."""
    connection.get("/me")  # A wrong address or token is told at once.
    live: set[str] = set()
    pauses, is_lost = _pauses(), False
    while not done.is_set():
        token = connection.token
        try:
            for match in _until_it_drops(connection, token, set(live)):
                if done.is_set():
                    return
                if is_lost:
                    logger.info("Connected again.")
                pauses, is_lost = _pauses(), False
                if match:
                    (live.add if match["status"] in LIVE else live.discard)(match["id"])
                yield match
        except (OSError, WebSocketException, Unreachable) as error:
            closing = error.rcvd if isinstance(error, ConnectionClosed) else None
            if closing and closing.code == NOT_SIGNED_IN:
                _renew(connection, token, closing.reason)
            elif not is_lost:
                logger.warning(
                    "Lost the socket to %s (%s). Trying again.", connection.server, error
                )
                is_lost = True
        done.wait(next(pauses))


def _until_it_drops(
    connection: Connection, token: str, were_live: set[str]
) -> Iterator[Json | None]:
    with connect(
        f"ws{connection.server[len('http') :]}/ws/v1/me",
        additional_headers={"Authorization": f"Bearer {token}"},
        ping_interval=PING_SECONDS,
        ping_timeout=2 * PING_SECONDS,
        close_timeout=1,
        max_size=None,
        max_queue=None,
    ) as socket:
        while True:
            try:
                match = json.loads(socket.recv(QUIET_SECONDS))["match"]
            except TimeoutError:
                match = None
            yield match
            # A socket begins with the live matches, and says nothing of those that have ended.
            if match and match["id"] in were_live:
                were_live.remove(match["id"])
            elif were_live:
                yield from _fetched(connection, were_live)
                were_live = set()


def _fetched(connection: Connection, match_ids: set[str]) -> Iterator[Json]:
    for match_id in match_ids:
        try:
            yield connection.get(f"/matches/{match_id}")
        except ApiError as error:
            if error.code != "not_found":
                raise


def _renew(connection: Connection, refused: str, reason: str) -> None:
    try:
        connection.get("/me")
    except Unreachable:
        return
    if connection.token == refused:
        raise ApiError(reason, "authentication_failed", 401)
