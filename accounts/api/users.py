from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api import serializers
from accounts.api.base import ANY_TOKEN, ANYONE, ApiView
from accounts.api.presenters import present_me
from accounts.api.schema import operation
from accounts.errors import GuestNotAllowed, NotAGuest
from accounts.models import Scope
from accounts.services import users
from accounts.services.tokens import IssuedToken


def _signed_up(issued: IssuedToken) -> Response:
    user = present_me(issued.token.user, issued.token.scopes)
    return Response({"user": user, "token": issued.secret}, status=201)


@extend_schema(tags=["Accounts"])
class AccountsView(ApiView):
    scopes = {"POST": ANYONE}

    @operation("sign_up", {201: serializers.SignedUpSerializer}, body=serializers.SignUpSerializer)
    def post(self, request: Request) -> Response:
        """Create an account, with a token that has every scope."""
        body = self.body(serializers.SignUpSerializer)
        rate_limits.spend("sign_up", rate_limits.caller_network(request))
        return _signed_up(users.sign_up(**body))


@extend_schema(tags=["Accounts"])
class GuestsView(ApiView):
    scopes = {"POST": ANYONE}

    @operation(
        "create_guest", {201: serializers.SignedUpSerializer}, body=serializers.GuestSerializer
    )
    def post(self, request: Request) -> Response:
        """Play without signing up. A guest can claim the account later."""
        body = self.body(serializers.GuestSerializer)
        rate_limits.spend("guest", rate_limits.caller_network(request))
        return _signed_up(users.create_guest(**body))


@extend_schema(tags=["Accounts"])
class MeView(ApiView):
    scopes = {"GET": ANY_TOKEN, "PATCH": Scope.ACCOUNT, "DELETE": Scope.ACCOUNT}

    @operation("get_me", {200: serializers.MeSerializer})
    def get(self, request: Request) -> Response:
        """The user whose token this is."""
        return Response(present_me(self.user, self.grant.scopes))

    @operation(
        "update_me", {200: serializers.MeSerializer}, body=serializers.ProfileChangeSerializer
    )
    def patch(self, request: Request) -> Response:
        """Change your display name or e-mail address."""
        body = self.body(serializers.ProfileChangeSerializer)
        rate_limits.spend("account", self.user.id)
        return Response(present_me(users.update_profile(user=self.user, **body), self.grant.scopes))

    @operation("delete_account", {204: None})
    def delete(self, request: Request) -> Response:
        """Delete your account, for good. You resign your live matches, and all stay, anonymous."""
        users.delete_account(user=self.user)
        return Response(status=204)


@extend_schema(tags=["Accounts"])
class ClaimView(ApiView):
    scopes = {"POST": Scope.ACCOUNT}

    @operation(
        "claim_account",
        {200: serializers.MeSerializer},
        body=serializers.ClaimSerializer,
        refusals=[NotAGuest],
    )
    def post(self, request: Request) -> Response:
        """Turn a guest into a user, who keeps the same id, tokens and matches."""
        body = self.body(serializers.ClaimSerializer)
        rate_limits.spend("sign_up", rate_limits.caller_network(request))
        return Response(present_me(users.claim_account(guest=self.user, **body), self.grant.scopes))


@extend_schema(tags=["Accounts"])
class BotAccountView(ApiView):
    scopes = {"POST": Scope.ACCOUNT}

    @operation("become_bot", {200: serializers.MeSerializer}, refusals=[GuestNotAllowed])
    def post(self, request: Request) -> Response:
        """Mark your account as a bot, for good. It is then labelled, and ranked with the bots."""
        return Response(present_me(users.mark_as_bot(user=self.user), self.grant.scopes))
