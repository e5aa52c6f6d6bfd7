import secrets
from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from oauth2_provider.models import AccessToken

from accounts.errors import TooManyTokens
from accounts.models import Token, User
from accounts.selectors import digest_of
from accounts.services.locking import lock_active_user
from accounts.signals import access_revoked
from cuttle_api.core.access import Grant, Scope

TOKEN_PREFIX = "cuttle_"
MOST_TOKENS = 1000


class IssuedToken(NamedTuple):
    token: Token
    secret: str


@transaction.atomic
def issue_token(
    *, user: User, name: str = "", scopes: Iterable[str] = Scope, expires_in: int | None = None
) -> IssuedToken:
    lock_active_user(user)
    now = timezone.now()
    user.tokens.filter(expires_at__lte=now).delete()
    if user.tokens.count() >= MOST_TOKENS:
        raise TooManyTokens(f"You can have {MOST_TOKENS:,} tokens at most. Revoke one first.")
    secret = TOKEN_PREFIX + secrets.token_urlsafe(32)
    token = Token.objects.create(
        user=user,
        digest=digest_of(secret),
        name=name,
        scopes=[scope.value for scope in Scope if scope in set(scopes)],
        expires_at=None if expires_in is None else now + timedelta(seconds=expires_in),
    )
    return IssuedToken(token, secret)


def revoke_tokens(*, user: User, tokens: QuerySet[Token]) -> int:
    digests = list(tokens.filter(user=user).values_list("digest", flat=True))
    Token.objects.filter(digest__in=digests).delete()
    transaction.on_commit(lambda: access_revoked.send_robust(User, digests=digests))
    return len(digests)


@transaction.atomic
def sign_out(*, grant: Grant) -> None:
    revoke_tokens(user=grant.user, tokens=Token.objects.filter(digest=grant.digest))
    # Without its access token, an app's refresh token is dead too.
    AccessToken.objects.filter(token_checksum=grant.digest).delete()
