"""POSTs to an address that a user chose, without letting them reach the operator's own network."""

import re
import socket
import ssl
import threading
from contextlib import ExitStack, suppress
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import SplitResult, urlsplit

from django.conf import settings

SECONDS = 10
MOST_ADDRESSES_TRIED = 2

_GLOBAL_UNICAST = ip_network("2000::/3")
# Older Pythons count these as global; the last two wrap an IPv4 address, which may be private.
_SPECIAL = [ip_network(each) for each in ("192.0.0.0/24", "2001::/23", "2002::/16")]


class Unreachable(Exception):
    """The text is for the webhook's owner."""


def checked_url(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        is_sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_sound = False
    if not is_sound or "@" in parts.netloc or not re.fullmatch(r"[!-~]+", url):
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


def post(url: str, headers: dict[str, str], body: bytes) -> int:
    """Returns the status. Nothing after it is read, so no redirect is followed."""
    parts = checked_url(url)
    target = f"{parts.path or '/'}{'?' if parts.query else ''}{parts.query}"
    all_headers = {
        "Host": parts.netloc,
        **headers,
        "Content-Length": len(body),
        "Connection": "close",
    }
    head = "".join(f"{name}: {value}\r\n" for name, value in all_headers.items())
    try:
        with ExitStack() as stack:
            connection = stack.enter_context(_connect(parts))
            # A timeout holds for one read, and a slow server can answer a byte at a time.
            cutter = threading.Timer(SECONDS, _cut, [stack.enter_context(connection.dup())])
            cutter.start()
            stack.callback(cutter.cancel)
            if parts.scheme == "https":
                secured = _tls().wrap_socket(connection, server_hostname=parts.hostname)
                connection = stack.enter_context(secured)
            connection.sendall(f"POST {target} HTTP/1.1\r\n{head}\r\n".encode() + body)
            status_line = stack.enter_context(connection.makefile("rb")).readline(256)
    except (OSError, UnicodeError) as error:
        raise Unreachable(f"No answer: {type(error).__name__}.") from None
    if found := re.match(rb"HTTP/1\.[01] (\d{3})", status_line):
        return int(found[1])
    raise Unreachable("No HTTP answer in time.")


def _connect(parts: SplitResult) -> socket.socket:
    addresses = resolve(str(parts.hostname))
    for address in addresses:
        _check_address(address)
    # By address: a second look-up of the name could give another.
    port = parts.port or (443 if parts.scheme == "https" else 80)
    *first, last = addresses[:MOST_ADDRESSES_TRIED]
    for address in first:
        with suppress(OSError):
            return socket.create_connection((address, port), SECONDS)
    return socket.create_connection((last, port), SECONDS)


def _cut(connection: socket.socket) -> None:
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)


@cache
def _tls() -> ssl.SSLContext:
    return ssl.create_default_context()
