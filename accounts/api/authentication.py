from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts.models import User
from accounts.selectors import Grant, find_grant


def bearer_secret(authorization: str) -> str:
    scheme, _, secret = authorization.partition(" ")
    return secret.strip() if scheme.lower() == "bearer" else ""


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Grant] | None:
        authorization = request.META.get("HTTP_AUTHORIZATION")
        if not authorization:
            return None
        secret = bearer_secret(authorization)
        if not secret:
            raise AuthenticationFailed("Send the header as: Authorization: Bearer TOKEN.")
        grant = find_grant(secret)
        if grant is None:
            raise AuthenticationFailed(
                "This token is unknown, revoked or expired, or its account is suspended."
            )
        return grant.user, grant

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
