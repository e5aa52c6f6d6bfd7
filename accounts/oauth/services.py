import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.contrib.auth.hashers import make_password
from django.db import transaction
from oauth2_provider.models import AccessToken, Application, DeviceGrant, Grant, RefreshToken

from accounts.errors import GuestNotAllowed, TooManyApps
from accounts.models import User, UserKind
from accounts.oauth.redirects import is_safe_redirect
from accounts.selectors import APP_TOKEN_PREFIX
from accounts.services.locking import lock_active_user
from accounts.signals import access_revoked
from cuttle_api.core.errors import BadField

MAX_APPS = 20


class RegisteredApp(NamedTuple):
    app: Application
    secret: str | None


def new_token(request: object) -> str:
    return APP_TOKEN_PREFIX + secrets.token_urlsafe(32)


def register_app(
    *, owner: User, name: str, redirect_uris: Sequence[str] = (), confidential: bool = False
) -> RegisteredApp:
    if owner.kind == UserKind.GUEST:
        raise GuestNotAllowed
    if not all(is_safe_redirect(uri, confidential) for uri in redirect_uris):
        raise BadField(
            "redirect_uris",
            "Use https, or http on loopback, in ASCII with no fragment. An app that is not "
            "confidential may also use a scheme of its own, as in com.example.app:/back.",
        )
    secret = secrets.token_urlsafe(32) if confidential else None
    # Hashing is slow by design, so it is done before the lock is taken.
    hashed = make_password(secret) if secret else ""
    with transaction.atomic():
        if Application.objects.filter(user=lock_active_user(owner)).count() >= MAX_APPS:
            raise TooManyApps(f"You can register {MAX_APPS} apps at most.")
        app = Application.objects.create(
            user=owner,
            name=name,
            redirect_uris=" ".join(redirect_uris),
            client_type="confidential" if confidential else "public",
            client_secret=hashed,
            hash_client_secret=confidential,
            authorization_grant_type=(
                Application.GRANT_AUTHORIZATION_CODE
                if redirect_uris
                else Application.GRANT_DEVICE_CODE
            ),
        )
    return RegisteredApp(app, secret)


@transaction.atomic
def revoke_grants(**whose: Any) -> bool:
    """Every code and token of a `user`, a `client_id`, or both. Says whether there were any."""
    # First: this waits for an exchange that is under way, whose tokens are then found below.
    DeviceGrant.objects.filter(**whose).delete()
    if "client_id" in whose:
        whose["application__client_id"] = whose.pop("client_id")
    digests = list(AccessToken.objects.filter(**whose).values_list("token_checksum", flat=True))
    for model in (Grant, RefreshToken, AccessToken):
        model.objects.filter(**whose).delete()
    transaction.on_commit(lambda: access_revoked.send_robust(User, digests=digests))
    return bool(digests)


@transaction.atomic
def delete_apps(**which: Any) -> bool:
    apps = list(Application.objects.filter(**which))
    for app in apps:
        revoke_grants(client_id=app.client_id)
        app.delete()
    return bool(apps)
