import hashlib
from collections.abc import Collection
from uuid import UUID

from django.db.models import Q, QuerySet
from django.utils import timezone
from oauth2_provider.models import AccessToken
from rest_framework.exceptions import NotFound

from accounts.models import EmailChange, Token, User
from cuttle_api.core.access import Grant as Grant
from cuttle_api.core.prepared_rows import fetch, rows_of

APP_TOKEN_PREFIX = "cuttle-app_"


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


def is_token_suspended(secret: str) -> bool:
    """Whether it would work, but for its account's suspension."""
    now, digest = timezone.now(), digest_of(secret)
    own = Token.objects.filter(Q(expires_at=None) | Q(expires_at__gt=now), digest=digest)
    of_apps = AccessToken.objects.filter(token_checksum=digest, expires__gt=now)
    return any(token.user.is_suspended for token in (*own, *of_apps))


def undoable_email_changes() -> QuerySet[EmailChange]:
    return EmailChange.objects.filter(expires_at__gt=timezone.now()).order_by("id")


def reset_address_of(user: User) -> str:
    """Where a password reset goes, if anywhere. A token alone can't redirect it for a week."""
    if change := undoable_email_changes().filter(user=user, is_confirmed=False).first():
        return change.old_address
    return user.email if user.email_verified else ""


def still_working(digests: Collection[str]) -> set[str]:
    own = working_tokens().filter(digest__in=digests).values_list("digest", flat=True)
    of_apps = _working_app_tokens().filter(token_checksum__in=digests)
    return {*own, *of_apps.values_list("token_checksum", flat=True)}


def digests_of(user: User) -> list[str]:
    of_apps = AccessToken.objects.filter(user=user).values_list("token_checksum", flat=True)
    return [*user.tokens.values_list("digest", flat=True), *of_apps]


def user_named(username: str, even_inactive: bool = False) -> User:
    """It also takes a `user_id`, which is longer than any username."""
    try:
        users = User.objects.filter(id=UUID(username))
    except ValueError:
        users = User.objects.named(username)
    user = users.first() if username.isprintable() else None
    if user is None or not (user.is_active or even_inactive):
        raise NotFound("There is no such user.")
    return user
