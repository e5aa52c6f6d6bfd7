"""The secret key, the names that this server answers to, and whom it trusts."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from cuttle_api.settings.data_folder import data_folder, stored_secret_key
from cuttle_api.settings.environment import (
    EMBEDDED,
    list_setting,
    network_in,
    text_setting,
    url_setting,
)

DEBUG = False


def _host_in(text: str) -> str:
    """Django compares a name alone, so an entry with a scheme or a port would never match."""
    is_bare_ipv6 = text.count(":") > 1 and not {"[", "/"} & set(text)
    host, _ = split_domain_port(
        f"[{text}]" if is_bare_ipv6 else text.rpartition("://")[2].rstrip("/").removeprefix("*")
    )
    if not host and text != "*":
        raise ImproperlyConfigured(
            f"CUTTLE_ALLOWED_HOSTS takes names, such as cuttle.example.org. {text!r} is not one."
        )
    return host or text


SECRET_KEY = text_setting("CUTTLE_SECRET_KEY")
if EMBEDDED:
    _stored_key = stored_secret_key(data_folder())
    SECRET_KEY = SECRET_KEY or _stored_key
if len(SECRET_KEY) < 32:
    raise ImproperlyConfigured(
        "Set CUTTLE_SECRET_KEY to 32 characters or more, the same for every process. "
        "Make one with: openssl rand -hex 32"
    )

PUBLIC_URL = url_setting("CUTTLE_PUBLIC_URL", "https://cuttle.example.org", "http", "https").rstrip(
    "/"
)
if {"?", "#", "@"} & set(PUBLIC_URL):
    raise ImproperlyConfigured("CUTTLE_PUBLIC_URL must be like https://cuttle.example.org.")
NAMED_HOSTS = [_host_in(each) for each in list_setting("CUTTLE_ALLOWED_HOSTS")]
if _public_host := urlsplit(PUBLIC_URL).hostname:
    NAMED_HOSTS.append(f"[{_public_host}]" if ":" in _public_host else _public_host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL.lower()]
ALLOWED_HOSTS = [*NAMED_HOSTS, "localhost", "127.0.0.1", "[::1]"]
TRUSTED_PROXIES = [
    each if each == "*" else str(network_in("CUTTLE_TRUSTED_PROXIES", each))
    for each in list_setting("CUTTLE_TRUSTED_PROXIES")
]
METRICS_TOKEN = text_setting("CUTTLE_METRICS_TOKEN").strip()

if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    # Probes and scrapers come straight to the process, not through the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
# HSTS for subdomains, and its preload list, bind a whole domain: that is for its owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# An app may redirect over plain HTTP to loopback, as a native one must, and to nowhere else.
SILENCED_SYSTEM_CHECKS += ["oauth2_provider.W008"]
