"""Invitations to sign up, where `CUTTLE_SIGN_UP` is `invite`."""

import secrets
from datetime import timedelta

from django.conf import settings
from django.db.models import F
from django.utils import timezone

from accounts.errors import SignUpCodeNeeded
from accounts.models import SignUpCode
from accounts.selectors import digest_of


def create_sign_up_code(*, uses: int, lifetime: timedelta) -> str:
    code = secrets.token_hex(12)
    SignUpCode.objects.create(
        digest=digest_of(code), uses_left=uses, expires_at=timezone.now() + lifetime
    )
    return code


def use_sign_up_code(code: str) -> None:
    """In the sign-up's transaction, so that one which fails leaves the code unused."""
    if settings.SIGN_UP == "open":
        return
    if not code:
        raise SignUpCodeNeeded
    usable = SignUpCode.objects.filter(
        digest=digest_of(code.lower()), uses_left__gt=0, expires_at__gt=timezone.now()
    )
    if not usable.update(uses_left=F("uses_left") - 1):
        raise SignUpCodeNeeded("This invitation is incomplete, has expired, or has been used.")
