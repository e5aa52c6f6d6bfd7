"""Runs Django on a fixed pool of threads, none of which ever waits for a client.

a2wsgi's own runner keeps its thread until the client has taken the last byte, and crosses to the
event loop three times for the smallest answer.
"""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

from games.live.long_polls import Message, Receive, Send


class ThreadPool:
    def __init__(self, threads: int) -> None:
        self._django = WSGIHandler()
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix="web")

    async def answer(self, scope: Message, body: bytes, receive: Receive, send: Send) -> None:
        loop = asyncio.get_running_loop()
        start, response = await loop.run_in_executor(self._threads, self._run, scope, body)
        await send(start)
        if not response.streaming:
            await send({"type": "http.response.body", "body": response.content})
            return
        chunks: Iterator[bytes] = iter(response)
        client_left = asyncio.ensure_future(receive())
        try:
            while not client_left.done():
                chunk = await loop.run_in_executor(self._threads, next, chunks, None)
                more = chunk is not None
                await send({"type": "http.response.body", "body": chunk or b"", "more_body": more})
                if not more:
                    break
        finally:
            client_left.cancel()
            self._threads.submit(response.close)

    def _run(self, scope: Any, body: bytes) -> tuple[Message, Any]:
        start: Message = {"type": "http.response.start"}

        def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
            start["status"] = int(status[:3])
            start["headers"] = [
                (name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers
            ]

        environ: Any = build_environ(scope, BytesIO(body))  # type: ignore[arg-type]
        response = self._django(environ, start_response)
        if not response.streaming:
            response.close()
        return start, response
