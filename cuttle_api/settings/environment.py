"""Reads the environment, and decides between embedded mode and the full stack."""

from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

env = environ.Env()


def url_setting(name: str, example: str, *schemes: str) -> str:
    url: str = env.str(name, "").strip()
    try:
        parts = urlsplit(url)
        sound = parts.scheme in schemes and parts.port != 0
    except ValueError:
        sound = False
    if url and not sound:
        # The value is not repeated, as it may hold a password.
        raise ImproperlyConfigured(f"{name} must be like {example}.")
    return url


def choice_setting(name: str, default: str, *choices: str) -> str:
    chosen: str = env.str(name, "").strip().lower() or default
    if chosen not in choices:
        raise ImproperlyConfigured(f"{name} must be one of: {', '.join(choices)}.")
    return chosen


def list_setting(name: str) -> list[str]:
    return [item.strip() for item in env.list(name, default=[]) if item.strip()]


DATABASE_URL = url_setting(
    "DATABASE_URL", "postgres://USER:PASSWORD@HOST/NAME", "postgres", "postgresql"
)
REDIS_URL = url_setting("REDIS_URL", "redis://HOST:6379/0", "redis", "rediss")
if bool(DATABASE_URL) != bool(REDIS_URL):
    raise ImproperlyConfigured(
        "Set both DATABASE_URL and REDIS_URL for the full stack, or neither for embedded mode. "
        f"{'REDIS_URL' if DATABASE_URL else 'DATABASE_URL'} is missing."
    )
EMBEDDED = not DATABASE_URL
