"""What a bearer token allows. The `accounts` app issues tokens and looks them up."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, Final

from django.db import models

if TYPE_CHECKING:
    # The type checker resolves this to `AUTH_USER_MODEL`.
    from django.contrib.auth.models import _User

ANYONE: Final = "anyone"
ANY_TOKEN: Final = "any token"


class Scope(models.TextChoices):
    READ = "read"
    PLAY = "play"
    ACCOUNT = "account"


@dataclass(frozen=True)
class Grant:
    """The user and scopes of a valid token. It is a request's `auth`."""

    user: "_User"
    scopes: Collection[str]
    digest: str

    def allows(self, scope: Scope) -> bool:
        return scope in self.scopes or (scope == Scope.READ and Scope.PLAY in self.scopes)


def bearer_secret(authorization: str) -> str:
    scheme, _, secret = authorization.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""
