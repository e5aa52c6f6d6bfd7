"""The toolkit's own views, and only those that the one flow needs."""

from collections.abc import Callable
from functools import wraps

from django.contrib.auth.views import LoginView
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from oauth2_provider import views
from oauth2_provider.models import Application
from oauth2_provider.views.metadata import OAuthServerMetadataView
from rest_framework.exceptions import Throttled

from accounts import rate_limits
from accounts.pages import limit_sign_ins

View = Callable[..., HttpResponse]

GRANT_TYPES = ("authorization_code", "refresh_token")


def _guarded(view: View) -> View:
    """Refuses, in OAuth's own form, what the toolkit would fail on."""

    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        try:
            rate_limits.spend("oauth", rate_limits.caller_network(request))
        except Throttled as refusal:
            wait = {"Retry-After": str(getattr(refusal, "wait", 1))}
            return JsonResponse({"error": "slow_down"}, status=429, headers=wait)
        given = [
            value
            for part in (request.GET, request.POST)
            for _, own in part.lists()
            for value in own
        ]
        if not all(
            value.isascii() and value.isprintable() and len(value) <= 1000 for value in given
        ):
            return JsonResponse({"error": "invalid_request"}, status=400)
        if request.POST.get("grant_type", GRANT_TYPES[0]) not in GRANT_TYPES:
            return JsonResponse({"error": "unsupported_grant_type"}, status=400)
        try:
            return view(request)
        except Application.DoesNotExist:
            return JsonResponse({"error": "invalid_client"}, status=400)

    return guarded


app_name = "oauth2_provider"
urlpatterns = [
    path("oauth/sign-in", limit_sign_ins(LoginView.as_view(template_name="accounts/sign_in.html"))),
    path("oauth/authorize", _guarded(views.AuthorizationView.as_view()), name="authorize"),
    path("oauth/token", _guarded(views.TokenView.as_view()), name="token"),
    path("oauth/revoke", _guarded(views.RevokeTokenView.as_view()), name="revoke-token"),
    path(
        ".well-known/oauth-authorization-server",
        OAuthServerMetadataView.as_view(),
        name="oauth-server-metadata",
    ),
]
