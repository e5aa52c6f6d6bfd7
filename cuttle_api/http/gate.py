"""The way from ASGI into Django's fixed pool of threads.

Django's own ASGI handler opens a thread for each request, and costs twice the CPU for a move.
A small pool can be blocked by a few slow clients, so nothing enters it that would wait there:
bodies are read first, and long polls wait outside.
"""

import asyncio
import json
from urllib.parse import quote_from_bytes

from django.conf import settings
from rest_framework.exceptions import APIException

from cuttle_api.http.errors import TooLarge, TooSlow, error_body
from cuttle_api.http.thread_pool import ThreadPool
from games.live import long_polls
from games.live.long_polls import Message, Receive, Send

_ASCII = bytes(range(128))


class Gate:
    def __init__(self) -> None:
        self._django = ThreadPool(settings.WEB_THREADS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        try:
            body = await _read_body(scope, receive)
        except APIException as refusal:
            await _refuse(refusal, send)
            return
        if body is None:
            return

        async def run_view(scope: Message, send: Send) -> None:
            await self._django.answer(scope, body, receive, send)

        scope = _for_wsgi(scope, len(body))
        if match_id := long_polls.polled_match(scope):
            await long_polls.serve(match_id, run_view, scope, receive, send)
        else:
            await run_view(scope, send)


async def _read_body(scope: Message, receive: Receive) -> bytes | None:
    """None if the client has left."""
    if int(dict(scope["headers"]).get(b"content-length", 0)) > settings.MAX_BODY_BYTES:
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


def _for_wsgi(scope: Message, body_size: int) -> Message:
    """Django reads no body without a length, which a chunked request lacks."""
    headers = [header for header in scope["headers"] if header[0] != b"content-length"]
    headers.append((b"content-length", b"%d" % body_size))
    query = scope["query_string"]
    if not query.isascii():
        query = quote_from_bytes(query, safe=_ASCII).encode()
    return {**scope, "headers": headers, "query_string": query}


async def _refuse(refusal: APIException, send: Send) -> None:
    status = refusal.status_code
    body = json.dumps(error_body(status, refusal.default_code, str(refusal.detail))).encode()
    headers = [(b"content-type", b"application/json"), (b"content-length", b"%d" % len(body))]
    headers.append((b"access-control-allow-origin", b"*"))
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
