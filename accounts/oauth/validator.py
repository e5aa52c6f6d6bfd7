"""What the toolkit's checks, and its storing of tokens, leave out."""

from typing import Any

from django.utils import timezone
from oauth2_provider.models import Application, DeviceGrant, RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauthlib.common import Request
from oauthlib.oauth2 import InvalidGrantError
from oauthlib.oauth2.rfc8628.grant_types import DeviceCodeGrant

from accounts.oauth.basic_auth import client_id_in
from accounts.oauth.device.grants import grant_for, spend_grant
from accounts.oauth.exchange import token_family_of
from accounts.oauth.redirects import is_registered_redirect
from accounts.selectors import digest_of


class Validator(OAuth2Validator):  # type: ignore[misc]
    def validate_redirect_uri(
        self, client_id: str, redirect_uri: str, request: Request, *args: Any, **kwargs: Any
    ) -> bool:
        return is_registered_redirect(redirect_uri, request.client)

    def _authenticate_basic_auth(self, request: Request) -> bool:
        # The toolkit raises on a header that is not ASCII, and PostgreSQL on a NUL.
        is_readable = client_id_in(request.headers.get("Authorization", ""))
        return bool(is_readable and super()._authenticate_basic_auth(request))

    def validate_grant_type(
        self, client_id: str, grant_type: str, *args: Any, **kwargs: Any
    ) -> bool:
        # The toolkit gives an app one flow. Here, one that has redirects may use both.
        return grant_type == Application.GRANT_DEVICE_CODE or bool(
            super().validate_grant_type(client_id, grant_type, *args, **kwargs)
        )

    def validate_device_code(
        self, client_id: str, code: str, request: Request, *args: Any, **kwargs: Any
    ) -> Any:
        """One of oauthlib's statuses, or None for an unknown code. A poll writes nothing."""
        grant = grant_for(client_id=client_id, device_code=code)
        if grant is None:
            return None
        if grant.status == DeviceGrant.DENIED:
            return DeviceCodeGrant.DEVICE_CODE_DENIED
        if grant.expires <= timezone.now():
            return DeviceCodeGrant.DEVICE_CODE_EXPIRED
        if grant.status != DeviceGrant.AUTHORIZED:
            return DeviceCodeGrant.DEVICE_CODE_PENDING
        request.device_grant, request.user = grant, grant.user
        # Both, so that a `scope` sent with the poll can't widen what the user allowed.
        request.scope, request.scopes = grant.scope, grant.scope.split()
        return DeviceCodeGrant.DEVICE_CODE_AUTHORIZED

    def _save_bearer_token(
        self, token: dict[str, Any], request: Request, *args: Any, **kwargs: Any
    ) -> None:
        is_for_a_device = request.grant_type == Application.GRANT_DEVICE_CODE
        if is_for_a_device and not spend_grant(request.device_grant):
            raise InvalidGrantError(request=request)
        super()._save_bearer_token(token, request, *args, **kwargs)
        if request.grant_type == "authorization_code":
            issued = RefreshToken.objects.filter(token_checksum=digest_of(token["refresh_token"]))
            issued.update(token_family=token_family_of(request.code, request.code_verifier))
