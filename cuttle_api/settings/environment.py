"""Reads the environment, and decides between embedded mode and the full stack."""

import os
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from cuttle_api.settings.redis_url import read_redis_url

env = environ.Env()


def text_setting(name: str) -> str:
    """`$OTHER` stands for that variable only if there is one: a secret may start with a `$`."""
    value = os.environ.get(name, "")
    return os.environ.get(value.lstrip("$"), value) if value.startswith("$") else value


def url_setting(name: str, example: str, *schemes: str) -> str:
    """No message repeats the value, as it may hold a password."""
    if not (url := text_setting(name).strip()):
        return ""
    scheme, slashes, rest = url.partition("://")
    url = f"{scheme.lower()}{slashes}{rest}"
    malformed = ImproperlyConfigured(f"{name} must be like {example}.")
    if scheme.lower() not in schemes:
        raise malformed
    if _password_ends_early(rest):
        raise ImproperlyConfigured(
            f"{name} has a #, / or ? in its password. Write these as %23, %2F and %3F."
        )
    try:
        parts = urlsplit(url)
        # To PostgreSQL, a database with no host is the one on this machine's socket.
        has_host = parts.hostname or (scheme.lower().startswith("postgres") and parts.path[1:])
        if parts.scheme.startswith("http"):
            str(parts.hostname).encode("idna")  # It refuses an empty or overlong label.
        is_valid = has_host and parts.port != 0 and len(parts.netloc.rpartition("@")[2].split()) < 2
    except ValueError:
        is_valid = False
    if not is_valid:
        raise malformed
    return url


def _password_ends_early(rest: str) -> bool:
    """Whether an `@` stands after the host, other than in a parameter's value."""
    rest, _, fragment = rest.partition("#")
    rest, _, query = rest.partition("?")
    names = [parameter.partition("=")[0] for parameter in query.split("&")]
    return any("@" in part for part in (fragment, rest.partition("/")[2], *names))


def choice_setting(name: str, default: str, *choices: str) -> str:
    chosen = text_setting(name).strip().lower() or default
    if chosen not in choices:
        raise ImproperlyConfigured(f"{name} must be one of: {', '.join(choices)}.")
    return chosen


def list_setting(name: str) -> list[str]:
    return text_setting(name).replace(",", " ").split()


def number_setting(name: str, unit: str, least: int, most: int) -> int | None:
    if not (text := text_setting(name).strip()):
        return None
    if not (text.isascii() and text.isdigit() and least <= int(text[:12]) <= most):
        raise ImproperlyConfigured(
            f"{name} must be a whole number of {unit}, from {least} to {most}."
        )
    return int(text)


def network_in(name: str, text: str) -> IPv4Network | IPv6Network:
    try:
        # `ip addr` shows a network by one of its addresses: 172.18.0.1/16.
        return ip_network(text.strip("[]"), strict=False)
    except ValueError:
        raise ImproperlyConfigured(
            f"{name} takes addresses and networks, such as 127.0.0.1 or 172.18.0.0/16, with no "
            f"name or port. {text!r} is neither."
        ) from None


DATABASE_URL = url_setting(
    "DATABASE_URL", "postgres://USER:PASSWORD@HOST/NAME", "postgres", "postgresql"
)
_redis = read_redis_url(url_setting("REDIS_URL", "redis://HOST:6379/0", "redis", "rediss"))
REDIS_URL, BROKER_URL, BROKER_OPTIONS = _redis
if bool(DATABASE_URL) != bool(REDIS_URL):
    raise ImproperlyConfigured(
        "Set both DATABASE_URL and REDIS_URL for the full stack, or neither for embedded mode. "
        f"{'REDIS_URL' if DATABASE_URL else 'DATABASE_URL'} is missing."
    )
EMBEDDED = not DATABASE_URL
