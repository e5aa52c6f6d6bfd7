"""A device grant, from the app's request until its tokens are issued.

The toolkit would store the device code in the clear, and give tokens for it again and again.
"""

import re
import secrets
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone
from oauth2_provider.models import Application, DeviceGrant

from accounts.models import User
from accounts.selectors import digest_of
from accounts.services.locking import lock_user
from cuttle_api.core.locks import delete_in_batches

LIFETIME = timedelta(minutes=15)
EXPIRED_KEPT_FOR = timedelta(hours=1)
"""So that whoever comes late is told that the code has expired, and not that it is wrong."""
LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
"""As RFC 8628 advises: they spell no word, and need one keyboard on a phone."""
_USED = "That code has been used. Start again on your device for a new one."


class UnusableCode(Exception):
    """Its message is for the user."""


class PendingGrant(NamedTuple):
    grant: DeviceGrant
    app: Application


def create_grant(*, client_id: str, device_code: str, scope: str) -> DeviceGrant:
    while True:
        user_code = _grouped("".join(secrets.choice(LETTERS) for _ in range(8)))
        if not DeviceGrant.objects.filter(user_code=user_code).exists():
            break
    return DeviceGrant.objects.create(
        client_id=client_id,
        device_code=digest_of(device_code),
        user_code=user_code,
        scope=scope,
        expires=timezone.now() + LIFETIME,
    )


def _grouped(letters: str) -> str:
    return f"{letters[:4]}-{letters[4:]}"


def pending_grant(typed: str) -> PendingGrant:
    """The grant of a user code, in any letter case and with any punctuation."""
    user_code = _grouped(re.sub("[^A-Z0-9]", "", typed.upper()))
    grant = DeviceGrant.objects.filter(user_code=user_code).first()
    app = grant and Application.objects.filter(client_id=grant.client_id).first()
    if not app:
        raise UnusableCode("That code is wrong, or has been used. Check it against your device.")
    if grant.status != DeviceGrant.AUTHORIZATION_PENDING:
        raise UnusableCode(_USED)
    if grant.expires <= timezone.now():
        raise UnusableCode("That code has expired. Start again on your device for a new one.")
    return PendingGrant(grant, app)


@transaction.atomic
def decide(grant: DeviceGrant, *, user: User, allow: bool) -> None:
    current = lock_user(user)
    # A new password revokes every grant, so one that was under way must not slip in after it.
    if not current.is_active or current.password != user.password:
        raise UnusableCode("You have been signed out. Sign in, and enter the code again.")
    undecided = DeviceGrant.objects.filter(id=grant.id, status=DeviceGrant.AUTHORIZATION_PENDING)
    # A refusal names no user, so revoking their grants can't take it away before the app asks.
    decision = (
        {"status": DeviceGrant.AUTHORIZED, "user": user}
        if allow
        else {"status": DeviceGrant.DENIED}
    )
    if not undecided.update(**decision):
        raise UnusableCode(_USED)


def grant_for(*, client_id: str, device_code: str) -> DeviceGrant | None:
    found = DeviceGrant.objects.filter(client_id=client_id, device_code=digest_of(device_code))
    return found.select_related("user").first()


def spend_grant(grant: DeviceGrant) -> bool:
    """Call it in the transaction that stores the tokens. False if it was spent or revoked first."""
    deleted, _ = DeviceGrant.objects.filter(id=grant.id).delete()
    return bool(deleted)


def delete_expired_grants() -> None:
    delete_in_batches(DeviceGrant.objects.filter(expires__lt=timezone.now() - EXPIRED_KEPT_FOR))
