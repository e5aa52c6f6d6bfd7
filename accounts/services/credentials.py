"""E-mail addresses and passwords."""

from contextlib import suppress

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.db.models import Q
from rest_framework.exceptions import Throttled

from accounts import letters, rate_limits
from accounts.errors import BadField
from accounts.models import Token, User, UserKind
from accounts.oauth.services import revoke_grants
from accounts.services.tokens import revoke_tokens
from accounts.signals import letter_owed

_BAD_TOKEN = "This link has expired, or has been used. Ask for a new one."
MOST_ACCOUNTS_AT_AN_ADDRESS = 10


def ask_to_verify(user: User) -> None:
    if user.email and not user.email_verified:
        # By address, so that no number of accounts can flood a stranger's inbox.
        rate_limits.spend("mail", user.email.lower())
        letter_owed.send(User, user=user, kind=letters.VERIFY)


def ask_to_verify_if_allowed(user: User) -> None:
    """For a new address, whose owner can ask again later."""
    with suppress(Throttled):
        ask_to_verify(user)


def verify_email(*, token: str) -> None:
    user = letters.addressee_of(token, letters.VERIFY)
    if not (user and User.objects.filter(id=user.id, email=user.email).update(email_verified=True)):
        raise BadField("token", _BAD_TOKEN)


def ask_for_reset(*, login: str) -> None:
    """Behaves alike whether or not there is such an account."""
    rate_limits.spend("mail", f"reset {login.lower()}")
    known = Q(email__iexact=login) if "@" in login else Q(id__in=User.objects.named(login))
    users = User.objects.filter(known, email_verified=True, is_active=True)
    for user in users.exclude(kind=UserKind.GUEST)[:MOST_ACCOUNTS_AT_AN_ADDRESS]:
        letter_owed.send(User, user=user, kind=letters.RESET)


def reset_password(*, token: str, password: str) -> None:
    user = letters.addressee_of(token, letters.RESET)
    if not (user and _replace_password(user, password, keeping="")):
        raise BadField("token", _BAD_TOKEN)


def change_password(*, user: User, current_password: str, password: str, keeping: str) -> None:
    """Signs out every token but the one whose digest is `keeping`."""
    if not (user.check_password(current_password) and _replace_password(user, password, keeping)):
        raise BadField("current_password", "That is not your password.", "wrong_password")


def _replace_password(user: User, password: str, keeping: str) -> bool:
    hashed = make_password(password)
    with transaction.atomic():
        if not User.objects.filter(id=user.id, password=user.password).update(password=hashed):
            return False
        revoke_tokens(user=user, tokens=Token.objects.exclude(digest=keeping))
        revoke_grants(user=user)
    return True
