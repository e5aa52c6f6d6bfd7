from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api import serializers
from accounts.api.base import ANYONE, ApiView
from accounts.api.schema import operation
from accounts.errors import BadField
from accounts.models import Scope
from accounts.services import credentials


@extend_schema(tags=["Accounts"])
class PasswordView(ApiView):
    scopes = {"PUT": Scope.ACCOUNT}

    @operation("change_password", {204: None}, body=serializers.PasswordChangeSerializer)
    def put(self, request: Request) -> Response:
        """Change your password. Every other token is revoked."""
        body = self.body(serializers.PasswordChangeSerializer)
        rate_limits.spend("sign_in", self.user.id)
        credentials.change_password(user=self.user, keeping=self.grant.digest, **body)
        return Response(status=204)


@extend_schema(tags=["Accounts"])
class ResetRequestView(ApiView):
    scopes = {"POST": ANYONE}

    @operation("ask_for_password_reset", {202: None}, body=serializers.ResetWantedSerializer)
    def post(self, request: Request) -> Response:
        """Mail a link to the account's address, if it has a verified one."""
        body = self.body(serializers.ResetWantedSerializer)
        rate_limits.spend("sign_in", rate_limits.caller_network(request))
        credentials.ask_for_reset(**body)
        return Response(status=202)


@extend_schema(tags=["Accounts"])
class ResetView(ApiView):
    scopes = {"POST": ANYONE}

    @operation("reset_password", {204: None}, body=serializers.ResetSerializer)
    def post(self, request: Request) -> Response:
        """Set a password with the token from that link. Every token of the account is revoked."""
        credentials.reset_password(**self.body(serializers.ResetSerializer))
        return Response(status=204)


@extend_schema(tags=["Accounts"])
class VerificationRequestView(ApiView):
    scopes = {"POST": Scope.ACCOUNT}

    @operation("ask_for_verification", {202: None})
    def post(self, request: Request) -> Response:
        """Send the link that verifies your address again."""
        if not self.user.email:
            raise BadField("email", "Give an address first, with PATCH /me.")
        credentials.ask_to_verify(self.user)
        return Response(status=202)


@extend_schema(tags=["Accounts"])
class VerificationView(ApiView):
    scopes = {"POST": ANYONE}

    @operation("verify_email", {204: None}, body=serializers.MailedTokenSerializer)
    def post(self, request: Request) -> Response:
        """Verify an address with the token from that link."""
        credentials.verify_email(**self.body(serializers.MailedTokenSerializer))
        return Response(status=204)
