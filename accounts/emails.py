"""Mail about the account itself, and the signed tokens in its links."""

from datetime import timedelta
from typing import Final

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.utils.crypto import salted_hmac

from accounts.models import EmailChange, User
from accounts.selectors import reset_address_of, undoable_email_changes

VERIFY: Final = "verify"
RESET: Final = "reset"
SUSPENDED: Final = "suspended"
USERNAME_REPLACED: Final = "username_replaced"
EMAIL_CHANGED: Final = "email_changed"
EMAIL_REMOVED: Final = "email_removed"
"""The same news, with no link to undo it."""

_CHANGED = "Your e-mail address was changed"
_LINK_LIFETIMES = {VERIFY: timedelta(days=3), RESET: timedelta(hours=1)}


def build_email(user: User, kind: str, address: str) -> EmailMessage | None:
    """None if it is no longer needed at the address for which it was requested."""
    if kind == EMAIL_CHANGED:
        change = undoable_email_changes().filter(user=user, old_address=address).first()
        return _change_notice(user, change) if change else None
    if kind == EMAIL_REMOVED:
        return EmailMessage(_CHANGED, f"{_no_longer_used(user)}\n", to=[address])
    if kind == RESET:
        current = reset_address_of(user)
    else:
        current = user.email if user.email_verified == (kind != VERIFY) else ""
    if not current or current.lower() != address.lower():
        return None
    if kind == SUSPENDED:
        text = f"A moderator has suspended the account {user.username} at {settings.SITE_URL}.\n"
        return EmailMessage("Your account is suspended", text, to=[address])
    if kind == USERNAME_REPLACED:
        text = f"{username_replaced(user)}\n{settings.SITE_URL}\n"
        return EmailMessage("Your username was replaced", text, to=[address])
    subject = "Verify your e-mail address" if kind == VERIFY else "Choose a new password"
    text = (
        f"{subject} for the account {user.username}:\n"
        f"{settings.SITE_URL}{link_path(user, kind)}\n\n"
        "If you did not ask for this, do nothing.\n"
    )
    return EmailMessage(subject, text, to=[address])


def username_replaced(user: User) -> str:
    return (
        f"A moderator removed your username. Others now see you as {user.username}. "
        "You can sign in with that or with the old one, and your password is the same."
    )


def _change_notice(user: User, change: EmailChange) -> EmailMessage:
    token = signing.dumps(change.nonce.hex, salt=EMAIL_CHANGED)
    # Not the new address: whoever holds the account could write a sentence into it.
    text = (
        f"{_no_longer_used(user)}\n\n"
        "If you did not change it, or want it back, undo that "
        f"by {change.expires_at:%d %B, %H:%M} UTC:\n"
        f"{settings.SITE_URL}/account/undo-email-change?token={token}\n\n"
        "Otherwise, do nothing.\n"
    )
    return EmailMessage(_CHANGED, text, to=[change.old_address])


def _no_longer_used(user: User) -> str:
    return f"The account {user.username} no longer uses this e-mail address."


def link_path(user: User, kind: str) -> str:
    """Of the page that verifies an address, or resets a password."""
    return (
        f"/account/{kind}?token={signing.dumps([user.id.hex, _fingerprint(user, kind)], salt=kind)}"
    )


def user_for_token(token: str, kind: str) -> User | None:
    try:
        user_id, fingerprint = signing.loads(token, salt=kind, max_age=_LINK_LIFETIMES[kind])
    except signing.BadSignature:
        return None
    user = User.objects.filter(id=user_id, is_active=True).first()
    return user if user and fingerprint == _fingerprint(user, kind) else None


def change_for_token(token: str) -> EmailChange | None:
    try:
        nonce = signing.loads(token, salt=EMAIL_CHANGED)
    except signing.BadSignature:
        return None
    return undoable_email_changes().filter(nonce=nonce).first()


def _fingerprint(user: User, kind: str) -> str:
    """A link works only while its address is the current one, and a reset for one password."""
    facts = (
        f"{reset_address_of(user) or user.email} {user.password}"
        if kind == RESET
        else f"{user.email} "
    )
    return salted_hmac(kind, facts, algorithm="sha256").hexdigest()[:20]
