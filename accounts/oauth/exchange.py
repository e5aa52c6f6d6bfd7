"""The token endpoint. A code that is used twice was stolen, so its tokens are revoked."""

import json
from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from oauth2_provider.models import AccessToken, Grant, RefreshToken
from oauth2_provider.views import TokenView

from accounts.selectors import digest_of
from cuttle_api.core.locks import Lock, advisory_lock


def token_family_of(code: str, verifier: str) -> UUID:
    """A spent code is deleted, so the id that its tokens share is worked out from it.

    The verifier is part of it, or anyone who saw the code go by could sign its user out.
    """
    return UUID(digest_of(f"{code} {verifier}")[:32])


class ExchangeView(TokenView):  # type: ignore[misc]
    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            # It serves every grant type. The toolkit's own `post` raises if a device code is
            # missing, and drops the headers of a device's errors.
            response: HttpResponse = self.authorization_flow_token_response(request)
        except (Grant.DoesNotExist, AccessToken.DoesNotExist, RefreshToken.DoesNotExist):
            # The toolkit reads each more than once, and another request has just spent it.
            response = JsonResponse({"error": "invalid_grant"}, status=400)
        form = request.POST
        if "code" in form and json.loads(response.content).get("error") == "invalid_grant":
            _revoke(token_family_of(form["code"], form.get("code_verifier", "")))
        return response


def _revoke(family: UUID) -> None:
    if RefreshToken.objects.filter(token_family=family).exists():
        with transaction.atomic():
            # Two at once could lock the family's rows in opposite orders.
            advisory_lock(Lock.REUSED_CODES)
            RefreshToken.revoke_family(family)
