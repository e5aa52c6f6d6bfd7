"""Mail about the account itself, and the signed tokens in its links."""

from datetime import timedelta
from typing import Final

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.utils.crypto import salted_hmac

from accounts.models import User

VERIFY: Final = "verify"
RESET: Final = "reset"
SUSPENDED: Final = "suspended"

_GOOD_FOR = {VERIFY: timedelta(days=3), RESET: timedelta(hours=1)}


def write_letter(user: User, kind: str) -> EmailMessage | None:
    """None if it is no longer called for."""
    if not user.email or user.email_verified == (kind == VERIFY):
        return None
    if kind == SUSPENDED:
        text = f"A moderator has suspended the account {user.username} at {settings.SITE_URL}.\n"
        return EmailMessage("Your account is suspended", text, to=[user.email])
    subject = "Verify your e-mail address" if kind == VERIFY else "Choose a new password"
    token = signing.dumps([user.id.hex, _fingerprint(user, kind)], salt=kind)
    text = (
        f"{subject} for the account {user.username}:\n"
        f"{settings.SITE_URL}/account/{kind}?token={token}\n\n"
        "If you did not ask for this, do nothing.\n"
    )
    return EmailMessage(subject, text, to=[user.email])


def addressee_of(token: str, kind: str) -> User | None:
    try:
        user_id, fingerprint = signing.loads(token, salt=kind, max_age=_GOOD_FOR[kind])
    except signing.BadSignature:
        return None
    user = User.objects.filter(id=user_id, is_active=True).first()
    return user if user and fingerprint == _fingerprint(user, kind) else None


def _fingerprint(user: User, kind: str) -> str:
    """A link dies with the address that it was sent to, and a reset with the old password."""
    facts = f"{user.email} {user.password if kind == RESET else ''}"
    return salted_hmac(kind, facts, algorithm="sha256").hexdigest()[:20]
