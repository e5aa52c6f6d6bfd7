"""Mail and webhooks."""

from datetime import timedelta
from ipaddress import ip_network
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

from cuttle_api.settings.environment import EMBEDDED, env, list_setting, url_setting
from cuttle_api.settings.security import PUBLIC_URL

SITE_URL = PUBLIC_URL
"""For links in mail. In embedded mode, `cuttle serve` fills in its own address."""

_SMTP = url_setting(
    "EMAIL_URL", "smtp+tls://USER:PASSWORD@HOST:587", "smtp", "smtp+tls", "smtp+ssl"
)
if _SMTP and not (EMBEDDED or PUBLIC_URL):
    raise ImproperlyConfigured("With EMAIL_URL, set CUTTLE_PUBLIC_URL too, for the links in mail.")
if _SMTP:
    globals().update({name: value for name, value in env.email_url_config(_SMTP).items() if value})
else:
    # On the full stack the console is the log, and a link in a mail can reset a password.
    EMAIL_BACKEND = f"django.core.mail.backends.{'console' if EMBEDDED else 'dummy'}.EmailBackend"
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.str("CUTTLE_MAIL_FROM", "") or (
    f"Cuttle <cuttle@{urlsplit(PUBLIC_URL).hostname or 'localhost'}>"
)

try:
    MAIL_DELAY = timedelta(seconds=env.int("CUTTLE_MAIL_DELAY", 120))
except ValueError:
    raise ImproperlyConfigured("CUTTLE_MAIL_DELAY must be a whole number of seconds.") from None
try:
    WEBHOOK_NETWORKS = [ip_network(each) for each in list_setting("CUTTLE_WEBHOOK_NETWORKS")]
except ValueError as error:
    raise ImproperlyConfigured(f"CUTTLE_WEBHOOK_NETWORKS: {error}.") from None
