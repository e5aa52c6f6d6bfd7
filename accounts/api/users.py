from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import serializers
from accounts.api.presenters import present_me
from accounts.errors import GuestNotAllowed, GuestsDisabled, NotAGuest, SignUpCodeNeeded
from accounts.services import users
from accounts.services.tokens import IssuedToken
from cuttle_api.core.access import ANY_TOKEN, ANYONE, Scope
from cuttle_api.core.rate_limits import READ, WRITE, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView


def _signed_up(issued: IssuedToken) -> Response:
    user = present_me(issued.token.user, issued.token.scopes)
    return Response({"user": user, "token": issued.secret}, status=201)


@extend_schema(tags=["Accounts"])
class AccountsView(ApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": RateLimit("sign_up", per_address=True, valid_only=True)}

    @operation(
        "sign_up",
        {201: serializers.SignedUpSerializer},
        body=serializers.SignUpSerializer,
        errors=[SignUpCodeNeeded],
    )
    def post(self, request: Request) -> Response:
        """Create an account, with a token that has every scope."""
        body = self.body(serializers.SignUpSerializer)
        return _signed_up(users.sign_up(**body))


@extend_schema(tags=["Accounts"])
class GuestsView(ApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": RateLimit("guest", per_address=True, valid_only=True)}

    @operation(
        "create_guest",
        {201: serializers.SignedUpSerializer},
        body=serializers.GuestSerializer,
        errors=[GuestsDisabled],
    )
    def post(self, request: Request) -> Response:
        """Play without signing up. A guest can claim the account later."""
        body = self.body(serializers.GuestSerializer)
        return _signed_up(users.create_guest(**body))


@extend_schema(tags=["Accounts"])
class MeView(ApiView):
    scopes = {"GET": ANY_TOKEN, "PATCH": Scope.ACCOUNT, "DELETE": Scope.ACCOUNT}
    rate_limits = {"GET": READ, "PATCH": RateLimit("account", valid_only=True), "DELETE": WRITE}

    @operation("get_me", {200: serializers.MeSerializer})
    def get(self, request: Request) -> Response:
        """The user whose token this is."""
        return Response(present_me(self.user, self.grant.scopes))

    @operation(
        "update_me", {200: serializers.MeSerializer}, body=serializers.ProfileChangeSerializer
    )
    def patch(self, request: Request) -> Response:
        """Change your display name or e-mail address.

        A verified address that you replace is told, with a link that undoes the change.
        """
        body = self.body(serializers.ProfileChangeSerializer)
        if body.get("current_password"):
            self.check_limit(RateLimit("sign_in"))
        return Response(present_me(users.update_profile(user=self.user, **body), self.grant.scopes))

    @operation("delete_account", {204: None})
    def delete(self, request: Request) -> Response:
        """Delete your account, for good. You resign your live matches, and all stay, anonymous."""
        users.delete_account(user=self.user)
        return Response(status=204)


@extend_schema(tags=["Accounts"])
class ClaimView(ApiView):
    scopes = {"POST": Scope.ACCOUNT}
    rate_limits = {"POST": RateLimit("sign_up", per_address=True, valid_only=True)}

    @operation(
        "claim_account",
        {200: serializers.MeSerializer},
        body=serializers.ClaimSerializer,
        errors=[NotAGuest, SignUpCodeNeeded],
    )
    def post(self, request: Request) -> Response:
        """Turn a guest into a user, who keeps the same id, tokens and matches."""
        body = self.body(serializers.ClaimSerializer)
        return Response(present_me(users.claim_account(guest=self.user, **body), self.grant.scopes))


@extend_schema(tags=["Accounts"])
class BotAccountView(ApiView):
    scopes = {"POST": Scope.ACCOUNT}
    rate_limits = {"POST": WRITE}

    @operation("become_bot", {200: serializers.MeSerializer}, errors=[GuestNotAllowed])
    def post(self, request: Request) -> Response:
        """Mark your account as a bot, for good. It is then labelled, and ranked with the bots."""
        return Response(present_me(users.mark_as_bot(user=self.user), self.grant.scopes))
