"""POSTs to an address that a user chose, without letting them reach the operator's own network."""

import re
import socket
import ssl
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime, timedelta
from functools import cache
from http.client import HTTPException, HTTPResponse
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Any
from urllib.parse import SplitResult, urlsplit

from django.conf import settings
from django.utils import timezone
from urllib3 import BaseHTTPResponse, Retry
from urllib3.connection import HTTPConnection, HTTPSConnection
from urllib3.exceptions import ConnectTimeoutError, HTTPError, InvalidHeader

SECONDS = 10
MAX_ADDRESSES_TRIED = 2
MAX_PAUSE_SECONDS = 24 * 3600

_GLOBAL_UNICAST = ip_network("2000::/3")
# Older Pythons count these as global; the last two wrap an IPv4 address, which may be private.
_SPECIAL = [ip_network(each) for each in ("192.0.0.0/24", "2001::/23", "2002::/16")]


class Unreachable(Exception):
    """The text is for whoever chose the address."""


def checked_url(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or "@" in parts.netloc or not re.fullmatch(r"[!-~]+", url):
        raise Unreachable("Use an http or https URL in ASCII, with no spaces or password.")
    with suppress(ValueError):
        _check_address("127.0.0.1" if parts.hostname == "localhost" else str(parts.hostname))
    return parts


def _check_address(text: str) -> None:
    address = ip_address(text)
    if not (_is_public(address) or any(address in each for each in settings.WEBHOOK_NETWORKS)):
        raise Unreachable("That is not a public address.")


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    is_plain = address.version == 4 or address in _GLOBAL_UNICAST
    is_special = address.is_multicast or any(address in each for each in _SPECIAL)
    return is_plain and address.is_global and not is_special


def resolve(host: str) -> list[str]:
    return [str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]


def post(url: str, headers: dict[str, str], body: bytes) -> BaseHTTPResponse:
    """The response has a status and headers. Its body is not read, nor a redirect followed."""
    parts = checked_url(url)
    target = f"{parts.path or '/'}{'?' if parts.query else ''}{parts.query}"
    all_headers = {"Host": parts.netloc, "Connection": "close", **headers}
    try:
        connection, deadline = _connect(parts)
        with closing(connection), _cut_off_at(deadline, connection.sock):
            connection.request("POST", target, body, all_headers, preload_content=False)
            with closing(connection.getresponse()) as response:
                return response
    except HTTPException:
        raise Unreachable("No HTTP answer in time.") from None
    except (OSError, UnicodeError, HTTPError) as error:
        raise Unreachable(f"No answer: {type(error.__cause__ or error).__name__}.") from None


def retry_at(response: BaseHTTPResponse) -> datetime | None:
    try:
        seconds = (
            Retry(retry_after_max=MAX_PAUSE_SECONDS).get_retry_after(response)
            if response.status in (429, 503)
            else None
        )
    except (InvalidHeader, OverflowError, ValueError):
        return None
    return timezone.now() + timedelta(seconds=seconds) if seconds else None


def _connect(parts: SplitResult) -> tuple[HTTPConnection, float]:
    """Also returns the deadline, on the monotonic clock, for the whole exchange."""
    addresses = resolve(str(parts.hostname))
    for address in addresses:
        _check_address(address)
    *first, last = addresses[:MAX_ADDRESSES_TRIED]
    for address in first:
        with suppress(ConnectTimeoutError):  # A refused connection is one of these too.
            return _connect_to(address, parts)
    return _connect_to(last, parts)


def _connect_to(address: str, parts: SplitResult) -> tuple[HTTPConnection, float]:
    """By address, since a second look-up of the name could give another."""
    connection: HTTPConnection
    if parts.scheme == "https":
        tls: dict[str, Any] = {"server_hostname": parts.hostname, "ssl_context": _tls()}
        connection = HTTPSConnection(address, parts.port or 443, timeout=SECONDS, **tls)
    else:
        connection = HTTPConnection(address, parts.port or 80, timeout=SECONDS)
    connection.response_class = _FinalResponse
    deadline = time.monotonic() + SECONDS
    connection.connect()
    return connection, deadline


class _FinalResponse(HTTPResponse):
    """The standard library, on which urllib3 builds, skips only 100 of the interim responses."""

    def begin(self) -> None:
        super().begin()
        while 100 < self.status < 200:
            self.headers = None  # type: ignore[assignment]
            super().begin()


@contextmanager
def _cut_off_at(deadline: float, connected: socket.socket) -> Iterator[None]:
    """A timeout holds for one read, and a slow server can answer a byte at a time."""

    def cut() -> None:
        with suppress(OSError):
            plain.shutdown(socket.SHUT_RDWR)

    # A copy, because a TLS socket is not safe to use from two threads.
    with socket.fromfd(connected.fileno(), connected.family, connected.type) as plain:
        timer = threading.Timer(deadline - time.monotonic(), cut)
        timer.start()
        try:
            yield
        finally:
            timer.cancel()


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
