"""Runs Django on a fixed pool of threads, none of which ever waits for a client.

Django's own ASGI handler starts a thread for each request, and crosses between it and the event
loop for each middleware. `make bench` compares the two.
"""

import asyncio
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.core.signals import request_started

from cuttle_api.server.lanes import Lane
from games.live.long_polls import Message, Receive, Send


class ThreadPool(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()

    async def serve(
        self, lane: Lane, scope: Message, body: bytes, receive: Receive, send: Send
    ) -> None:
        response = await lane.run(self._run, scope, body)
        await send(_start_of(response))
        if not response.streaming:
            await send({"type": "http.response.body", "body": response.content})
            return
        chunks: Iterator[bytes] = iter(response)
        client_left = asyncio.ensure_future(receive())
        try:
            while not client_left.done():
                chunk = await lane.run(next, chunks, None)
                more = chunk is not None
                await send({"type": "http.response.body", "body": chunk or b"", "more_body": more})
                if not more:
                    break
        finally:
            client_left.cancel()
            lane.pool.submit(response.close)

    def _run(self, scope: Message, body: bytes) -> Any:
        request_started.send(type(self), scope=scope)
        response = self.get_response(ASGIRequest(scope, BytesIO(body)))
        if not response.streaming:
            response.close()
        return response


def _start_of(response: Any) -> Message:
    cookies = (("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values())
    headers = [
        (name.encode("latin-1"), value.strip().encode("latin-1"))
        for name, value in (*response.items(), *cookies)
    ]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}
