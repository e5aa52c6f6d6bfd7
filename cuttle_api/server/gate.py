"""The ASGI application for HTTP, in front of Django's thread pool.

A few slow clients could block a small pool, so nothing enters it that would wait there: bodies are
read first, and long polls wait outside.
"""

import asyncio
import json
import re
import secrets
from urllib.parse import quote_from_bytes

from django.conf import settings
from rest_framework.exceptions import APIException
from rest_framework.permissions import SAFE_METHODS

from cuttle_api.core.errors import Overloaded, TooLarge, TooSlow, error_body
from cuttle_api.monitoring.health import ALIVE
from cuttle_api.monitoring.metrics import REFUSED
from cuttle_api.server.handler import Handler
from cuttle_api.server.heartbeat import heartbeat
from cuttle_api.server.lanes import Lane
from cuttle_api.server.middleware import ARRIVED_AT, PROBES
from games.live.long_polls import Message, Receive, Send
from games.live.poll_server import PollRequest, is_long_poll

_ASCII = bytes(range(128))
_MOVES = re.compile(r"/api/v1/matches/[^/]+/moves/?")
_HASHING = re.compile(
    r"POST /(api/v1/(accounts|tokens|apps|me/claim|password-resets/confirm)"
    r"|oauth/(sign-in|token|revoke|device_authorization)|account/reset|admin/login)/?"
    r"|PUT /api/v1/me/password/?"
)


def may_hash(method: str, path: str, body: bytes) -> bool:
    """Whether the request may hash a password or an app's secret, which is slow by design."""
    if method == "PATCH":
        return path.removesuffix("/") == "/api/v1/me" and b"password" in body
    return _HASHING.fullmatch(f"{method} {path}") is not None


class Gate:
    def __init__(self) -> None:
        self._django = Handler()
        # Apart, so that no move waits behind a crowd of readers.
        self._reads = Lane("reads", settings.WEB_THREADS, *settings.WEB_QUEUE)
        self._writes = Lane("writes", settings.WEB_THREADS, *settings.WEB_QUEUE)
        # SQLite takes one writer at a time. More threads would only fight for it, and for the GIL.
        self._moves = Lane("moves", 1, *settings.WEB_QUEUE) if settings.EMBEDDED else self._writes
        # One hash runs eight threads of its own, which would take every core from moves.
        self._passwords = Lane("passwords", 1, *settings.PASSWORD_QUEUE, niceness=12)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["method"] in ("GET", "HEAD") and scope["path"].removesuffix("/") == "/healthz":
            # Here, so that it is answered even while every thread is busy.
            await _send_json(200, ALIVE, send)
            return
        try:
            body = await _read_body(scope, receive)
        except APIException as error:
            await _send_error(error, send)
            return
        if body is None:
            return
        lane = self._lane_for(scope["method"], scope["path"], body)
        # A probe that failed would take a busy process out of service, and load the others more.
        if lane.is_full and not scope["path"].startswith(PROBES):
            REFUSED.labels(lane.name).inc()
            await _send_error(Overloaded(), send, (b"retry-after", b"%d" % Overloaded.wait))
            return

        async def run_view(scope: Message, send: Send) -> None:
            await self._django.serve(lane, _normalized(scope, len(body)), body, receive, send)

        if is_long_poll(scope):
            await PollRequest(run_view, scope, receive, send).serve()
        elif scope["method"] in SAFE_METHODS:
            await run_view(scope, send)
        else:
            with heartbeat.serving_write() as scope[ARRIVED_AT]:
                await run_view(scope, send)

    def _lane_for(self, method: str, path: str, body: bytes) -> Lane:
        if method == "POST" and _MOVES.fullmatch(path):
            return self._moves
        if may_hash(method, path, body):
            return self._passwords
        # An attempt is mostly a search.
        is_read = method in SAFE_METHODS or path.removesuffix("/").endswith("/attempts")
        return self._reads if is_read else self._writes


async def _read_body(scope: Message, receive: Receive) -> bytes | None:
    """None if the client has left."""
    headers = dict(scope["headers"])
    size = int(headers.get(b"content-length", 0))
    if not size and b"transfer-encoding" not in headers:
        return b"" if (await receive())["type"] == "http.request" else None
    if size > settings.MAX_BODY_BYTES:
        raise TooLarge
    body = b""
    try:
        async with asyncio.timeout(settings.BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += bytes(message.get("body", b""))
                if len(body) > settings.MAX_BODY_BYTES:
                    raise TooLarge
                if not message.get("more_body"):
                    return body
    except TimeoutError:
        raise TooSlow from None
    return None


def _normalized(scope: Message, body_size: int) -> Message:
    """DRF reads no body without a length, which a chunked request lacks."""
    headers = [header for header in scope["headers"] if header[0] != b"content-length"]
    headers.append((b"content-length", b"%d" % body_size))
    query = scope["query_string"]
    if not query.isascii():
        query = quote_from_bytes(query, safe=_ASCII).encode()
    return {**scope, "headers": headers, "query_string": query}


async def _send_error(error: APIException, send: Send, *more: tuple[bytes, bytes]) -> None:
    body = error_body(error.status_code, error.default_code, str(error.detail))
    await _send_json(error.status_code, body, send, *more)


async def _send_json(status: int, data: object, send: Send, *more: tuple[bytes, bytes]) -> None:
    body = json.dumps(data).encode()
    headers = [
        (b"content-type", b"application/json"),
        (b"content-length", b"%d" % len(body)),
        (b"cache-control", b"private, no-cache"),
        (b"x-request-id", secrets.token_hex(8).encode()),
        (b"access-control-allow-origin", b"*"),
        (b"access-control-expose-headers", b"Retry-After, X-Request-ID"),
        *more,
    ]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
