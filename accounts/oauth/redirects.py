"""Where an app may have its users sent back to."""

from urllib.parse import urlsplit

from oauth2_provider.models import Application

LOOPBACK = ("127.0.0.1", "::1", "localhost")


def is_app_scheme(scheme: str) -> bool:
    """RFC 8252 has an app name its scheme for a domain, reversed. That rules out `javascript`."""
    return "." in scheme


def is_registered_redirect(uri: str, app: Application) -> bool:
    try:
        return bool(app.redirect_uri_allowed(uri))
    except ValueError:  # A port or a host that can't be parsed.
        return False


def is_safe_redirect(uri: str, confidential: bool) -> bool:
    if not all("!" <= each <= "~" and each not in "#*\\" for each in uri):
        return False
    try:
        parts = urlsplit(uri)
        if "@" in parts.netloc or parts.port == 0:
            return False
    except ValueError:
        return False
    if is_app_scheme(parts.scheme):
        # Without the slash it is a web address that lacks its scheme: app.example:8080/back.
        return not confidential and uri.partition(":")[2].startswith("/")
    if parts.scheme == "http":
        return parts.hostname in LOOPBACK
    return parts.scheme == "https" and bool(parts.hostname)
