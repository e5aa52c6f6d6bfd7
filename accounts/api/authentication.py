from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts.errors import SuspendedToken
from accounts.models import User
from accounts.selectors import find_grant, is_token_suspended
from accounts.signals import user_seen
from cuttle_api.core.access import Grant, bearer_secret


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, Grant] | None:
        authorization = request.META.get("HTTP_AUTHORIZATION")
        if not authorization:
            return None
        secret = bearer_secret(authorization)
        if not secret:
            raise AuthenticationFailed("Send the header as: Authorization: Bearer TOKEN.")
        grant = find_grant(secret)
        if grant is None and is_token_suspended(secret):
            raise SuspendedToken
        if grant is None:
            raise AuthenticationFailed(
                "This token is unknown, revoked or expired, or its account is suspended."
            )
        user_seen.send(User, user=grant.user)
        return grant.user, grant

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"
