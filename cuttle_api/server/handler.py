"""Runs Django on a lane's threads, none of which ever waits for a client.

Django's own ASGI handler starts a thread for each request, and crosses between it and the event
loop for each middleware. `make bench` compares the two.
"""

import asyncio
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from typing import Any

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.core.handlers.exception import convert_exception_to_response
from django.core.signals import request_started
from django.http import HttpRequest
from django.utils.module_loading import import_string

from cuttle_api.server.lanes import Lane
from games.live.long_polls import Message, Receive, Send

_ONLY_FOR_PAGES = {
    "cuttle_api.server.middleware.CompressClientFiles",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "cuttle_api.review.error_pages.error_pages",
}
"""The API has no files, and trusts no cookie. It keeps sessions, since signing out ends one."""


class Handler(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()
        self._for_pages: Any = self._middleware_chain  # type: ignore[has-type]
        self._for_api = convert_exception_to_response(self._get_response)  # type: ignore[attr-defined]
        for path in reversed(settings.MIDDLEWARE):
            if path not in _ONLY_FOR_PAGES:
                with suppress(MiddlewareNotUsed):
                    middleware = import_string(path)(self._for_api)
                    self._for_api = convert_exception_to_response(middleware)
        self._middleware_chain = self._through_middleware

    def _through_middleware(self, request: HttpRequest) -> Any:
        is_api = request.path_info.startswith("/api/")
        return (self._for_api if is_api else self._for_pages)(request)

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
