from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import serializers
from accounts.services import credentials
from accounts.services.locking import lock_active_user
from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.errors import BadField
from cuttle_api.core.rate_limits import WRITE, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView


@extend_schema(tags=["Accounts"])
class PasswordView(ApiView):
    scopes = {"PUT": Scope.ACCOUNT}
    rate_limits = {"PUT": RateLimit("sign_in", valid_only=True)}

    @operation("change_password", {204: None}, body=serializers.PasswordChangeSerializer)
    def put(self, request: Request) -> Response:
        """Change your password. Every other token is revoked."""
        body = self.body(serializers.PasswordChangeSerializer)
        credentials.change_password(user=self.user, keeping=self.grant.digest, **body)
        return Response(status=204)


@extend_schema(tags=["Accounts"])
class ResetRequestView(ApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": RateLimit("sign_in", per_address=True, valid_only=True)}

    @operation("ask_for_password_reset", {202: None}, body=serializers.ResetWantedSerializer)
    def post(self, request: Request) -> Response:
        """Mail a link to the account's address, if it has a verified one."""
        body = self.body(serializers.ResetWantedSerializer)
        credentials.ask_for_reset(**body)
        return Response(status=202)


@extend_schema(tags=["Accounts"])
class ResetView(ApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": WRITE}

    @operation("reset_password", {204: None}, body=serializers.ResetSerializer)
    def post(self, request: Request) -> Response:
        """Set a password with the token from that link. Every token of the account is revoked."""
        credentials.reset_password(**self.body(serializers.ResetSerializer))
        return Response(status=204)


@extend_schema(tags=["Accounts"])
class VerificationRequestView(ApiView):
    scopes = {"POST": Scope.ACCOUNT}
    rate_limits = {"POST": WRITE}

    @operation("ask_for_verification", {202: None})
    def post(self, request: Request) -> Response:
        """Send the link that verifies your address again."""
        with transaction.atomic():
            user = lock_active_user(self.user)
            if not user.email:
                raise BadField("email", "Give an address first, with PATCH /me.")
            credentials.ask_to_verify(user)
        return Response(status=202)


@extend_schema(tags=["Accounts"])
class VerificationView(ApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": WRITE}

    @operation("verify_email", {204: None}, body=serializers.MailedTokenSerializer)
    def post(self, request: Request) -> Response:
        """Verify an address with the token from that link."""
        credentials.verify_email(**self.body(serializers.MailedTokenSerializer))
        return Response(status=204)


@extend_schema(tags=["Accounts"])
class UndoEmailChangeView(ApiView):
    scopes = {"POST": ANYONE}
    rate_limits = {"POST": WRITE}

    @operation("undo_email_change", {204: None}, body=serializers.MailedTokenSerializer)
    def post(self, request: Request) -> Response:
        """Restore an address with the token that was mailed to it. Every token is revoked."""
        credentials.undo_email_change(**self.body(serializers.MailedTokenSerializer))
        return Response(status=204)
