"""Calls to any server's API, tried again where that is safe."""

import os
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3.exceptions import ConnectTimeoutError, InvalidHeader
from urllib3.util import Retry

from games.rules.values import Json

DEFAULT_SERVER = "http://127.0.0.1:8000"
_CONNECT_SECONDS, _ANSWER_SECONDS = 10, 15
_KEPT_CONNECTIONS = 100
_LONGEST_PAUSE = 2
"""Short, because clocks run while a client waits."""


class ApiError(Exception):
    """A refusal. Its text is for a person, `code` is stable, and `field` is the one at fault."""

    def __init__(
        self,
        detail: str,
        code: str = "",
        status: int = 0,
        *,
        field: str | None = None,
        is_suspended: bool = False,
        retry_after: float | None = None,
    ) -> None:
        super().__init__(detail)
        self.code, self.status, self.field = code, status, field
        self.is_suspended, self.retry_after = is_suspended, retry_after


class Unreachable(ApiError):
    """No answer came, or only a server error or a proxy's. What was asked may have been done."""


class Connection:
    """Paths are those below `/api/v1`. It may be shared between threads.

    Without a `server` it uses CUTTLE_SERVER and CUTTLE_TOKEN. A call is tried again for up to
    `patience` seconds. `renew` is called for a new token when the server refuses this one.
    """

    def __init__(
        self,
        server: str | None = None,
        token: str | None = None,
        *,
        patience: float = 60,
        renew: Callable[[], str] | None = None,
    ) -> None:
        # The environment's token is for the environment's server, and must not go to another.
        if server is None and token is None:
            token = os.environ.get("CUTTLE_TOKEN")
        server = (server or os.environ.get("CUTTLE_SERVER") or DEFAULT_SERVER).strip()
        server = server if "://" in server else f"https://{server}"
        self.server = server.rstrip("/").removesuffix("/api/v1")
        self.token, self.patience, self.renew = (token or "").strip(), patience, renew
        self._renewing, self._has_answered = threading.Lock(), False
        self._session = requests.Session()
        for scheme in ("http://", "https://"):
            self._session.mount(scheme, HTTPAdapter(pool_maxsize=_KEPT_CONNECTIONS))

    def get(self, path: str, /, **query: Any) -> Any:
        return self.request("GET", path, query=query)

    def post(self, path: str, /, **body: Any) -> Any:
        """Sent again only if the server can't have acted on it. `request` can do more."""
        return self.request("POST", path, body)

    def put(self, path: str, /, **body: Any) -> Any:
        return self.request("PUT", path, body)

    def patch(self, path: str, /, **body: Any) -> Any:
        return self.request("PATCH", path, body)

    def delete(self, path: str, /, **body: Any) -> Any:
        return self.request("DELETE", path, body)

    def pages(self, path: str, /, **query: Any) -> Iterator[Json]:
        """Each result of a list, however many pages it has."""
        while True:
            page = self.get(path, **query)
            yield from page["results"]
            if not page["next"]:
                return
            # Only its query: behind a proxy that is set up wrongly, a link names another host.
            path, query = path.partition("?")[0], dict(parse_qsl(urlsplit(page["next"]).query))

    def request(
        self,
        method: str,
        path: str,
        body: Json | None = None,
        *,
        query: Json | None = None,
        headers: dict[str, str] | None = None,
        repeatable: bool = False,
    ) -> Any:
        """A POST is sent again after a timeout or a server error only if it is `repeatable`."""
        repeatable = repeatable or method.upper() != "POST"
        return _read(self._call(method, path, query, headers, repeatable, json=body or None))

    def oauth(self, endpoint: str, /, **form: str) -> Json:
        """Posts a form to `/oauth/ENDPOINT`, without the token."""
        answer: Json = _read(self._send("POST", f"/oauth/{endpoint}", False, data=form))
        return answer

    def _call(
        self,
        method: str,
        path: str,
        query: Json | None = None,
        headers: dict[str, str] | None = None,
        repeatable: bool = True,
        **sending: Any,
    ) -> requests.Response:
        query = {
            name: str(value).lower() if isinstance(value, bool) else value
            for name, value in (query or {}).items()
        }

        def send(token: str) -> requests.Response:
            if not (token.isascii() and token.isprintable()):
                raise ApiError("This is not a token: copy it again.", "authentication_failed", 401)
            return self._send(
                method,
                f"/api/v1/{path.lstrip('/')}",
                repeatable,
                params=query,
                headers=headers,
                # As `auth`, or an entry in ~/.netrc would replace it.
                auth=lambda request: _signed(request, token),
                **sending,
            )

        response = send(token := self.token)
        if response.status_code != 401 or self.renew is None or _refusal(response).is_suspended:
            return response
        with self._renewing:
            if self.token == token:
                self.token = self.renew()
        return send(self.token)

    def _send(self, method: str, path: str, repeatable: bool, **sending: Any) -> requests.Response:
        held = float(sending.get("params", {}).get("wait") or 0)
        sending["timeout"] = (_CONNECT_SECONDS, _ANSWER_SECONDS + held)
        give_up_at, pauses = time.monotonic() + held + self.patience, _pauses()
        while True:
            response, pause, cause = None, next(pauses), None
            try:
                response = self._session.request(method, self.server + path, **sending)
            except requests.RequestException as error:
                may_repeat, cause = repeatable or _never_left(error), error
            else:
                self._has_answered |= response.status_code < 500
                if response.status_code < 500 and response.status_code != 429:
                    return response
                may_repeat = repeatable or _did_nothing(response)
                pause = max(pause, _retry_after(response) or 0)
            # A server that has never answered is more likely a mistyped address than an outage.
            is_there = self._has_answered or response is not None
            if may_repeat and is_there and time.monotonic() + pause < give_up_at:
                time.sleep(pause)
            elif response is None:
                raise Unreachable(f"Can't reach {self.server}. Is it running?") from cause
            elif response.status_code == 429:
                return response
            else:
                status = response.status_code
                raise Unreachable(f"{self.server} has a fault ({status}).", status=status)


def _pauses() -> Iterator[float]:
    """Uneven, so that a restarted server's clients don't all come back at once."""
    longest = 0.25
    while True:
        yield random.SystemRandom().uniform(longest / 2, longest)
        longest = min(2 * longest, _LONGEST_PAUSE)


def _signed(request: requests.PreparedRequest, token: str) -> requests.PreparedRequest:
    if token:
        request.headers["Authorization"] = f"Bearer {token}"
    return request


def _never_left(error: requests.RequestException) -> bool:
    # A refused connection is a kind of ConnectTimeoutError too.
    return any(
        isinstance(getattr(each, "reason", None), ConnectTimeoutError) for each in error.args
    )


def _did_nothing(response: requests.Response) -> bool:
    return response.status_code == 429 or _refusal(response).code == "server_busy"


def _retry_after(response: requests.Response) -> float | None:
    try:
        return Retry().parse_retry_after(response.headers["Retry-After"])
    except (KeyError, InvalidHeader):
        return None


def _read(response: requests.Response) -> Any:
    if response.ok:
        with suppress(ValueError):
            return response.json() if response.content else None
    raise _refusal(response)


def _refusal(response: requests.Response) -> ApiError:
    status, wait = response.status_code, _retry_after(response)
    try:
        answer = response.json()
        if "error" in answer:  # OAuth has a form of its own.
            detail = answer.get("error_description") or answer["error"]
            return ApiError(detail, answer["error"], status, retry_after=wait)
        [error, *_] = answer["errors"]
        detail, field = error["detail"], error.get("attr")
        # Such a text does not say which field it means.
        if field and "this field" in detail.lower():
            detail = f"{field}: {detail}"
        is_suspended = bool(error.get("suspended"))
        return ApiError(
            detail, error["code"], status, field=field, is_suspended=is_suspended, retry_after=wait
        )
    except (ValueError, LookupError, TypeError):
        detail = f"{response.url} does not answer as a Cuttle server."
        return Unreachable(detail, status=status, retry_after=wait)
