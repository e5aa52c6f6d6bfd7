"""One REDIS_URL for two clients. Celery's reads fewer parameters, and trusts any server."""

from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.core.exceptions import ImproperlyConfigured

_SWITCHES = {"true": True, "yes": True, "1": True, "false": False, "no": False, "0": False}
_VERIFYING = {"required": "required", "optional": "optional", "none": "none"}


def _switch(text: str) -> bool:
    return _SWITCHES[text.lower()]


_TLS: dict[str, Callable[[str], object]] = {
    "ssl_cert_reqs": lambda text: _VERIFYING[text.lower().removeprefix("cert_")],
    "ssl_check_hostname": _switch,
    **dict.fromkeys(
        [
            "ssl_ca_certs",
            "ssl_ca_path",
            "ssl_ca_data",
            "ssl_certfile",
            "ssl_keyfile",
            "ssl_password",
            "ssl_ciphers",
        ],
        str,
    ),
}
_SOCKET: dict[str, Callable[[str], object]] = {
    "socket_timeout": float,
    "socket_connect_timeout": float,
    "socket_keepalive": _switch,
    "retry_on_timeout": _switch,
    "health_check_interval": int,
}


class RedisSettings(NamedTuple):
    url: str
    broker_url: str
    broker_options: dict[str, object]


def read_redis_url(url: str) -> RedisSettings:
    if not url:
        return RedisSettings("", "", {})
    parts = urlsplit(url)
    given = dict(parse_qsl(parts.query))
    database = given.pop("db", parts.path.strip("/"))
    if database and not database.isdecimal():
        raise ImproperlyConfigured(
            "REDIS_URL must end with a database's number, as in redis://HOST:6379/0."
        )
    is_tls = parts.scheme == "rediss"
    values = {name: _parsed(name, text, is_tls) for name, text in given.items()}
    tls = {name: value for name, value in values.items() if name in _TLS}
    if is_tls:
        tls.setdefault("ssl_cert_reqs", "required")
        tls.setdefault("ssl_check_hostname", tls["ssl_cert_reqs"] != "none")

    def with_query(parameters: dict[str, object]) -> str:
        return parts._replace(
            path=database and f"/{database}", query=urlencode(parameters)
        ).geturl()

    options = {name: value for name, value in values.items() if name in _SOCKET}
    return RedisSettings(with_query(tls | options), with_query(tls), options)


def _parsed(name: str, text: str, is_tls: bool) -> object:
    if name in _TLS and not is_tls:
        raise ImproperlyConfigured(f"REDIS_URL has {name}, so it must start with rediss://.")
    known = _TLS | _SOCKET
    if name not in known:
        raise ImproperlyConfigured(
            f"REDIS_URL can't take {name[:40]!r}. Its parameters are: db, {', '.join(known)}."
        )
    try:
        return known[name](text)
    except (KeyError, ValueError):
        cure = (
            "required or none"
            if name == "ssl_cert_reqs"
            else "true or false"
            if known[name] is _switch
            else "a number"
        )
        raise ImproperlyConfigured(f"In REDIS_URL, {name} must be {cure}.") from None
