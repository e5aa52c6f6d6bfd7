"""Mail and webhooks."""

from datetime import timedelta
from email.headerregistry import HeaderRegistry
from email.utils import formataddr
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from cuttle_api.settings.environment import (
    EMBEDDED,
    env,
    list_setting,
    network_in,
    number_setting,
    text_setting,
    url_setting,
)
from cuttle_api.settings.security import PUBLIC_URL
from cuttle_api.settings.site import SITE_NAME

SITE_URL = PUBLIC_URL
"""For links in mail. In embedded mode, `cuttle serve` fills in its own address."""

_SMTP = url_setting(
    "EMAIL_URL", "smtp+tls://USER:PASSWORD@HOST:587", "smtp", "smtp+tls", "smtp+ssl"
)
if _SMTP and not (EMBEDDED or PUBLIC_URL):
    raise ImproperlyConfigured("With EMAIL_URL, set CUTTLE_PUBLIC_URL too, for the links in mail.")
if _SMTP:
    EMAIL_PORT = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}[urlsplit(_SMTP).scheme]
    globals().update({name: value for name, value in env.email_url_config(_SMTP).items() if value})
else:
    # On the full stack the console is the log, and a link in a mail can reset a password.
    EMAIL_BACKEND = f"django.core.mail.backends.{'console' if EMBEDDED else 'dummy'}.EmailBackend"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = text_setting("CUTTLE_MAIL_FROM").strip()
if DEFAULT_FROM_EMAIL:
    try:
        [_sender] = HeaderRegistry()("From", DEFAULT_FROM_EMAIL).addresses  # type: ignore[attr-defined]
        _is_an_address = _sender.username and _sender.domain and DEFAULT_FROM_EMAIL.isprintable()
    except (ValueError, IndexError, AttributeError):
        _is_an_address = False
    if not _is_an_address:
        raise ImproperlyConfigured(
            'CUTTLE_MAIL_FROM must be one address, like "Our club <cuttle@example.org>".'
        )
else:
    _domain = (urlsplit(PUBLIC_URL).hostname or "localhost").encode("idna").decode()
    DEFAULT_FROM_EMAIL = formataddr((SITE_NAME, f"cuttle@{_domain}"))

_delay = number_setting("CUTTLE_MAIL_DELAY", "seconds", 0, 30 * 24 * 3600)
MAIL_DELAY = timedelta(seconds=120 if _delay is None else _delay)
WEBHOOK_NETWORKS = [
    network_in("CUTTLE_WEBHOOK_NETWORKS", each) for each in list_setting("CUTTLE_WEBHOOK_NETWORKS")
]
