"""The secret key, the names that this server answers to, and whom it trusts."""

from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from cuttle_api.settings.data_folder import data_folder, stored_secret_key
from cuttle_api.settings.environment import EMBEDDED, env, list_setting, url_setting

DEBUG = False

SECRET_KEY = env.str("CUTTLE_SECRET_KEY", "")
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
NAMED_HOSTS = list_setting("CUTTLE_ALLOWED_HOSTS")
if _public_host := urlsplit(PUBLIC_URL).hostname:
    NAMED_HOSTS.append(f"[{_public_host}]" if ":" in _public_host else _public_host)
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
ALLOWED_HOSTS = [*NAMED_HOSTS, "localhost", "127.0.0.1", "[::1]"]
TRUSTED_PROXIES = list_setting("CUTTLE_TRUSTED_PROXIES")
METRICS_TOKEN = env.str("CUTTLE_METRICS_TOKEN", "")

if PUBLIC_URL.startswith("https:"):
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    # Probes and scrapers come straight to the process, not through the proxy.
    SECURE_REDIRECT_EXEMPT = [r"^(healthz|readyz|metrics)/?$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
# HSTS for subdomains, and its preload list, bind a whole domain: that is for its owner to choose.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
# An app may redirect over plain HTTP to loopback, as a native one must, and to nowhere else.
SILENCED_SYSTEM_CHECKS += ["oauth2_provider.W008"]
