import secrets
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from django.db import transaction
from oauth2_provider.models import AccessToken, Application, Grant, RefreshToken

from accounts.errors import BadField, GuestNotAllowed, TooManyApps
from accounts.models import User, UserKind
from accounts.selectors import APP_TOKEN_PREFIX
from accounts.signals import access_revoked

MOST_APPS = 20
LOOPBACK = ("127.0.0.1", "::1", "localhost")


class RegisteredApp(NamedTuple):
    app: Application
    secret: str | None


def new_token(request: object) -> str:
    return APP_TOKEN_PREFIX + secrets.token_urlsafe(32)


def register_app(
    *, owner: User, name: str, redirect_uris: list[str], confidential: bool = False
) -> RegisteredApp:
    if owner.kind == UserKind.GUEST:
        raise GuestNotAllowed
    if not all(map(_is_safe_redirect, redirect_uris)):
        raise BadField(
            "redirect_uris", "Use https, or http on loopback, in ASCII with no fragment."
        )
    if Application.objects.filter(user=owner).count() >= MOST_APPS:
        raise TooManyApps(f"You can register {MOST_APPS} apps at most.")
    secret = secrets.token_urlsafe(32) if confidential else None
    app = Application.objects.create(
        user=owner,
        name=name,
        redirect_uris=" ".join(redirect_uris),
        client_type="confidential" if confidential else "public",
        client_secret=secret or "",
        hash_client_secret=confidential,
        authorization_grant_type=Application.GRANT_AUTHORIZATION_CODE,
    )
    return RegisteredApp(app, secret)


def _is_safe_redirect(uri: str) -> bool:
    try:
        parts = urlsplit(uri)
        is_private = parts.scheme == "https" or (
            parts.scheme == "http" and parts.hostname in LOOPBACK
        )
        is_plain = (
            all("!" <= each <= "~" and each not in "#*\\" for each in uri)
            and "@" not in parts.netloc
        )
        return bool(is_private and is_plain and parts.hostname and parts.port != 0)
    except ValueError:
        return False


@transaction.atomic
def revoke_grants(**whose: Any) -> bool:
    """Every code and token of a `user`, an `application`, or both. Says whether there were any."""
    digests = list(AccessToken.objects.filter(**whose).values_list("token_checksum", flat=True))
    for model in (Grant, RefreshToken, AccessToken):
        model.objects.filter(**whose).delete()
    transaction.on_commit(lambda: access_revoked.send_robust(User, digests=digests))
    return bool(digests)


@transaction.atomic
def delete_apps(**which: Any) -> bool:
    apps = list(Application.objects.filter(**which))
    for app in apps:
        revoke_grants(application=app)
        app.delete()
    return bool(apps)
