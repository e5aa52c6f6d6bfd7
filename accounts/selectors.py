import hashlib
from collections.abc import Collection
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.utils import timezone
from oauth2_provider.models import AccessToken
from rest_framework.exceptions import NotFound

from accounts.models import Scope, Token, User
from accounts.rows import fetch, rows_of

APP_TOKEN_PREFIX = "cuttle-app_"


@dataclass(frozen=True)
class Grant:
    """What a token lets its bearer do."""

    user: User
    scopes: Collection[str]
    digest: str

    def allows(self, scope: Scope) -> bool:
        return scope in self.scopes or (scope == Scope.READ and Scope.PLAY in self.scopes)


def digest_of(secret: str) -> str:
    # A token is 256 random bits, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def working_tokens() -> QuerySet[Token]:
    unexpired = Q(expires_at=None) | Q(expires_at__gt=timezone.now())
    return Token.objects.filter(unexpired, user__is_active=True)


def _working_app_tokens() -> QuerySet[AccessToken]:
    tokens: QuerySet[AccessToken] = AccessToken.objects.all()
    return tokens.filter(expires__gt=timezone.now(), user__is_active=True)


def find_grant(secret: str) -> Grant | None:
    if secret.startswith(APP_TOKEN_PREFIX):
        granted = (
            _working_app_tokens().filter(token_checksum=digest_of(secret)).select_related("user")
        )
        return next(
            (Grant(each.user, each.scope.split(), each.token_checksum) for each in granted), None
        )
    tokens, users = rows_of(Token), rows_of(User)
    for values in fetch(
        f"SELECT {tokens.columns}, {users.columns} FROM accounts_token"
        " JOIN accounts_user ON accounts_user.id = accounts_token.user_id WHERE digest = %s",
        digest_of(secret),
    ):
        token, user = tokens.load(values[: tokens.width]), users.load(values[tokens.width :])
        if user.is_active and (token.expires_at is None or token.expires_at > timezone.now()):
            return Grant(user, token.scopes, token.digest)
    return None


def still_working(digests: Collection[str]) -> set[str]:
    own = working_tokens().filter(digest__in=digests).values_list("digest", flat=True)
    of_apps = _working_app_tokens().filter(token_checksum__in=digests)
    return {*own, *of_apps.values_list("token_checksum", flat=True)}


def digests_of(user: User) -> list[str]:
    of_apps = AccessToken.objects.filter(user=user).values_list("token_checksum", flat=True)
    return [*user.tokens.values_list("digest", flat=True), *of_apps]


def user_named(username: str, even_inactive: bool = False) -> User:
    user = User.objects.named(username).first() if username.isprintable() else None
    if user is None or not (user.is_active or even_inactive):
        raise NotFound("There is no such user.")
    return user
