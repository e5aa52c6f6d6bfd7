"""What the toolkit's checks, and its storing of tokens, leave out."""

from typing import Any

from oauth2_provider.models import RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauthlib.common import Request

from accounts.oauth.exchange import token_family_of
from accounts.selectors import digest_of


class Validator(OAuth2Validator):  # type: ignore[misc]
    def validate_redirect_uri(self, *args: Any, **kwargs: Any) -> bool:
        try:
            return bool(super().validate_redirect_uri(*args, **kwargs))
        except ValueError:  # A port or a host that can't be parsed.
            return False

    def _save_bearer_token(
        self, token: dict[str, Any], request: Request, *args: Any, **kwargs: Any
    ) -> None:
        super()._save_bearer_token(token, request, *args, **kwargs)
        if request.grant_type == "authorization_code":
            issued = RefreshToken.objects.filter(token_checksum=digest_of(token["refresh_token"]))
            issued.update(token_family=token_family_of(request.code, request.code_verifier))
