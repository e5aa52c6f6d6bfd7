"""Where an app asks for a device code, and how it finds that address."""

import json
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from oauth2_provider import views
from oauth2_provider.views.metadata import OAuthServerMetadataView

from accounts.oauth.basic_auth import client_id_in
from accounts.oauth.device import grants
from cuttle_api.core.pages import site_url


class DeviceAuthorizationView(views.DeviceAuthorizationView):  # type: ignore[misc]
    def post(self, request: HttpRequest) -> HttpResponse:
        # RFC 8628 lets an app that authenticates leave this out, and oauthlib does not.
        form = request.POST.copy()
        client_id = form.setdefault(
            "client_id", client_id_in(request.headers.get("Authorization", ""))
        )
        request.POST = form  # type: ignore[assignment]
        headers, answer, status = self.create_device_authorization_response(request)
        if status != 200:
            return JsonResponse(json.loads(answer), status=status, headers=headers)
        grant = grants.create_grant(
            client_id=str(client_id), device_code=answer["device_code"], scope=answer["scope"]
        )
        # The toolkit takes this from a setting, but a server may be reached by several names.
        page = site_url(request) + reverse("oauth2_provider:device")
        return JsonResponse(
            {
                "device_code": answer["device_code"],
                "user_code": grant.user_code,
                "verification_uri": page,
                "verification_uri_complete": f"{page}?user_code={grant.user_code}",
                "expires_in": int(grants.LIFETIME.total_seconds()),
                "interval": grant.interval,
            },
            headers={"Cache-Control": "no-store"},
        )


class MetadataView(OAuthServerMetadataView):  # type: ignore[misc]
    """The toolkit's metadata names the grant type, and leaves out its endpoint."""

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        response: HttpResponse = super().get(request, *args, **kwargs)
        endpoint = self._get_endpoint_url(request, "device-authorization")
        response.content = json.dumps(
            {**json.loads(response.content), "device_authorization_endpoint": endpoint}
        )
        return response
