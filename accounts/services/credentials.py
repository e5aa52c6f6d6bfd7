"""E-mail addresses and passwords."""

from contextlib import suppress
from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from rest_framework.exceptions import Throttled

from accounts import emails
from accounts.models import Token, User, UserKind
from accounts.oauth.services import revoke_grants
from accounts.selectors import reset_address_of, undoable_email_changes
from accounts.services.locking import lock_user
from accounts.services.tokens import revoke_tokens
from accounts.signals import email_requested
from cuttle_api.core.errors import BadField
from cuttle_api.core.rate_limits import check_rate_limit

_BAD_TOKEN = "This link has expired, or has been used. Ask for a new one."
MOST_ACCOUNTS_AT_AN_ADDRESS = 10
UNDO_WITHIN = timedelta(days=7)


def set_email(user: User, email: str, *, is_confirmed: bool) -> None:
    """On a locked user, whom the caller saves. `is_confirmed`: they gave their password."""
    # An address that a token alone put there may be a thief's, which must get no way back in.
    is_trusted = reset_address_of(user) == user.email
    if is_confirmed:
        user.email_changes.update(is_confirmed=True)
    if email == user.email or (user.email_verified and email.lower() == user.email.lower()):
        user.email = email
        return
    # A guest has no password to protect, and undoing would revoke their only way in.
    if user.email_verified and user.kind != UserKind.GUEST:
        if is_trusted:
            user.email_changes.create(
                old_address=user.email,
                is_confirmed=is_confirmed,
                expires_at=timezone.now() + UNDO_WITHIN,
            )
        kind = emails.EMAIL_CHANGED if is_trusted else emails.EMAIL_REMOVED
        email_requested.send(User, user=user, kind=kind, address=user.email)
    user.email, user.email_verified = email, False
    ask_to_verify_if_allowed(user)


@transaction.atomic
def undo_email_change(*, token: str) -> User:
    """Restores the old address, and signs out whoever changed it."""
    change = emails.change_for_token(token)
    user = lock_user(change.user) if change else None
    # Again, under the lock.
    if not (change and user and emails.change_for_token(token)):
        raise BadField("token", "This link has expired, or has been used.")
    # Later changes too, or their links would undo this one.
    user.email_changes.filter(id__gte=change.id).delete()
    user.email, user.email_verified = change.old_address, True
    user.save()
    revoke_tokens(user=user, tokens=Token.objects.all())
    revoke_grants(user=user)
    return user


def ask_to_verify(user: User) -> None:
    if user.email and not user.email_verified:
        # By address, so that no number of accounts can flood a stranger's inbox.
        check_rate_limit("mail", user.email.lower())
        email_requested.send(User, user=user, kind=emails.VERIFY)


def ask_to_verify_if_allowed(user: User) -> None:
    """For a new address, whose owner can ask again later."""
    with suppress(Throttled):
        ask_to_verify(user)


def verify_email(*, token: str) -> None:
    user = emails.user_for_token(token, emails.VERIFY)
    if not (user and User.objects.filter(id=user.id, email=user.email).update(email_verified=True)):
        raise BadField("token", _BAD_TOKEN)


def ask_for_reset(*, login: str) -> None:
    """Behaves alike whether or not there is such an account."""
    check_rate_limit("mail", f"reset {login.lower()}")
    if "@" in login:
        left = undoable_email_changes().filter(old_address__iexact=login, is_confirmed=False)
        known = Q(id__in=User.objects.verified_at(login)) | Q(id__in=left.values("user"))
    else:
        known = Q(id__in=User.objects.signing_in_as(login))
    users = User.objects.filter(known, is_active=True).exclude(kind=UserKind.GUEST)
    for user in users[:MOST_ACCOUNTS_AT_AN_ADDRESS]:
        with transaction.atomic():
            if address := reset_address_of(lock_user(user)):
                email_requested.send(User, user=user, kind=emails.RESET, address=address)


def reset_password(*, token: str, password: str) -> None:
    user = emails.user_for_token(token, emails.RESET)
    if not (user and _replace_password(user, password, keeping="")):
        raise BadField("token", _BAD_TOKEN)


def change_password(*, user: User, current_password: str, password: str, keeping: str) -> None:
    """Signs out every token but the one whose digest is `keeping`."""
    check_password(user, current_password)
    if not _replace_password(user, password, keeping):
        raise _wrong_password()


def check_password(user: User, password: str) -> None:
    if not user.check_password(password):
        raise _wrong_password()


def _wrong_password() -> BadField:
    return BadField("current_password", "That is not your password.", "wrong_password")


def _replace_password(user: User, password: str, keeping: str) -> bool:
    hashed = make_password(password)
    with transaction.atomic():
        if not User.objects.filter(id=user.id, password=user.password).update(password=hashed):
            return False
        revoke_tokens(user=user, tokens=Token.objects.exclude(digest=keeping))
        revoke_grants(user=user)
    return True
