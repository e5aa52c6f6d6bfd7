from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api import serializers
from accounts.api.base import ANY_TOKEN, ANYONE, ApiView
from accounts.api.paging import PageQuery, Pages, page_of
from accounts.api.presenters import present_token
from accounts.api.schema import operation
from accounts.errors import BadField, InvalidCredentials, TooManyTokens
from accounts.models import Scope, Token, User
from accounts.selectors import working_tokens
from accounts.services.tokens import issue_token, revoke_tokens, sign_out
from accounts.services.users import sign_in


@extend_schema(tags=["Tokens"])
class TokensView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "POST": ANYONE}

    @operation("list_tokens", {200: page_of(serializers.TokenSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """Your tokens, newest first."""
        tokens = working_tokens().filter(user=self.user)
        return self.page(tokens, Pages("-created_at"), present_token)

    @operation(
        "create_token",
        {201: serializers.IssuedTokenSerializer},
        body=serializers.NewTokenSerializer,
        refusals=[InvalidCredentials, TooManyTokens],
    )
    def post(self, request: Request) -> Response:
        """Sign in, with a username and password.

        A token with `account` may ask without them, for scopes that it has itself.
        """
        body = self.body(serializers.NewTokenSerializer)
        username, password = body.pop("username", None), body.pop("password", None)
        if self.optional_grant and username is None and password is None:
            user = self._owner_allowed(body.setdefault("scopes", self.grant.scopes))
        else:
            user = self._signed_in(username, password)
        issued = issue_token(user=user, **body)
        return Response({**present_token(issued.token), "token": issued.secret}, status=201)

    def _owner_allowed(self, scopes: list[str]) -> User:
        for scope in (Scope.ACCOUNT, *scopes):
            self.require(Scope(scope))
        rate_limits.spend("account", self.user.id)
        return self.user

    def _signed_in(self, username: str | None, password: str | None) -> User:
        if username is None or password is None:
            missing = "username" if username is None else "password"
            raise BadField(missing, "This field is required.", "required")
        rate_limits.spend_sign_in(self.request, username)
        return sign_in(username=username, password=password)


@extend_schema(tags=["Tokens"])
class TokenView(ApiView):
    scopes = {"DELETE": Scope.ACCOUNT}

    @operation("revoke_token", {204: None})
    def delete(self, request: Request, token_id: UUID) -> Response:
        """Revoke one of your tokens. Its sockets are closed."""
        if not revoke_tokens(user=self.user, tokens=Token.objects.filter(id=token_id)):
            raise NotFound("You have no such token.")
        return Response(status=204)


@extend_schema(tags=["Tokens"])
class CurrentTokenView(ApiView):
    scopes = {"DELETE": ANY_TOKEN}

    @operation("sign_out", {204: None})
    def delete(self, request: Request) -> Response:
        """Revoke the token that makes this call."""
        sign_out(grant=self.grant)
        return Response(status=204)
