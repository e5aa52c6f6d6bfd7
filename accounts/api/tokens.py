from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import serializers
from accounts.api.presenters import present_token
from accounts.errors import InvalidCredentials, TooManyTokens
from accounts.models import Token, User
from accounts.selectors import working_tokens
from accounts.services.tokens import issue_token, revoke_tokens, sign_out
from accounts.services.users import sign_in
from accounts.sign_in import check_sign_in_limits
from cuttle_api.core.access import ANY_TOKEN, ANYONE, Scope
from cuttle_api.core.errors import BadField
from cuttle_api.core.paging import PageQuery, Pagination, page_of
from cuttle_api.core.rate_limits import ACCOUNT, READ, WRITE
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView


@extend_schema(tags=["Tokens"])
class TokensView(ApiView):
    scopes = {"GET": Scope.ACCOUNT, "POST": ANYONE}
    rate_limits = {"GET": READ, "POST": WRITE}

    @operation("list_tokens", {200: page_of(serializers.TokenSerializer)}, query=PageQuery)
    def get(self, request: Request) -> Response:
        """Your tokens, newest first."""
        tokens = working_tokens().filter(user=self.user)
        return self.page(tokens, Pagination("-created_at", "id"), present_token)

    @operation(
        "create_token",
        {201: serializers.IssuedTokenSerializer},
        body=serializers.NewTokenSerializer,
        errors=[InvalidCredentials, TooManyTokens],
    )
    def post(self, request: Request) -> Response:
        """Sign in, with a username and password.

        A token with `account` may ask without them, for scopes that it has itself.
        """
        body = self.body(serializers.NewTokenSerializer)
        username, password = body.pop("username", None), body.pop("password", None)
        if self.optional_grant and username is None and password is None:
            user = self._token_owner(body.setdefault("scopes", self.grant.scopes))
        else:
            user = self._signed_in(username, password)
        issued = issue_token(user=user, **body)
        return Response({**present_token(issued.token), "token": issued.secret}, status=201)

    def _token_owner(self, scopes: list[str]) -> User:
        for scope in (Scope.ACCOUNT, *scopes):
            self.require(Scope(scope))
        self.check_limit(ACCOUNT)
        return self.user

    def _signed_in(self, username: str | None, password: str | None) -> User:
        if username is None or password is None:
            missing = "username" if username is None else "password"
            raise BadField(missing, "This field is required.", "required")
        check_sign_in_limits(self.request, username)
        return sign_in(username=username, password=password)


@extend_schema(tags=["Tokens"])
class TokenView(ApiView):
    scopes = {"DELETE": Scope.ACCOUNT}
    rate_limits = {"DELETE": WRITE}

    @operation("revoke_token", {204: None})
    def delete(self, request: Request, token_id: UUID) -> Response:
        """Revoke one of your tokens. Its sockets are closed."""
        if not revoke_tokens(user=self.user, tokens=Token.objects.filter(id=token_id)):
            raise NotFound("You have no such token.")
        return Response(status=204)


@extend_schema(tags=["Tokens"])
class CurrentTokenView(ApiView):
    scopes = {"DELETE": ANY_TOKEN}
    rate_limits = {"DELETE": WRITE}

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        # Before the token is checked: whoever has a dead one wants to be signed out all the same.
        if request.method == "DELETE":
            request.session.flush()
        super().initial(request, *args, **kwargs)

    @operation("sign_out", {204: None})
    def delete(self, request: Request) -> Response:
        """Revoke the token that makes this call. A browser is signed out of the OAuth pages too."""
        sign_out(grant=self.grant)
        return Response(status=204)
