"""The toolkit's own views, and only those that our two flows need."""

from functools import wraps

from django.contrib.auth.views import LoginView, LogoutView
from django.http import HttpRequest, HttpResponse, HttpResponseBase, JsonResponse, QueryDict
from django.urls import path
from oauth2_provider import views
from oauth2_provider.models import Application
from oauth2_provider.settings import oauth2_settings

from accounts.oauth.consent import ConsentView
from accounts.oauth.device.endpoints import DeviceAuthorizationView, MetadataView
from accounts.oauth.device.pages import device_page
from accounts.oauth.exchange import ExchangeView
from accounts.sign_in import SignInForm, limit_sign_ins
from cuttle_api.core.decorators import View, rate_limited
from cuttle_api.core.rate_limits import PAGE, READ, RateLimit

GRANT_TYPES = oauth2_settings.OAUTH2_GRANT_TYPES_SUPPORTED


def _slow_down(request: HttpRequest, seconds: int) -> HttpResponse:
    return JsonResponse({"error": "slow_down"}, status=429)


def _without_blanks(parameters: QueryDict) -> QueryDict:
    """A parameter with no value counts as left out (RFC 6749, 3.1)."""
    kept = QueryDict(mutable=True)
    for name, values in parameters.lists():
        for value in values:
            if name == "scope":
                value = " ".join(value.split())
            if value:
                kept.appendlist(name, value)
    return kept


def _guarded(view: View) -> View:
    """Answers with an OAuth error where the toolkit would raise an exception."""

    @rate_limited(RateLimit("oauth"), _slow_down)
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponseBase:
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
        request.GET, request.POST = _without_blanks(request.GET), _without_blanks(request.POST)  # type: ignore[assignment]
        request.META["QUERY_STRING"] = request.GET.urlencode()
        if request.POST.get("grant_type", GRANT_TYPES[0]) not in GRANT_TYPES:
            return JsonResponse({"error": "unsupported_grant_type"}, status=400)
        try:
            return view(request)
        except Application.DoesNotExist:
            return JsonResponse({"error": "invalid_client"}, status=400)

    return guarded


_sign_in = limit_sign_ins(
    LoginView.as_view(template_name="accounts/sign_in.html", form_class=SignInForm)
)

# Each call stores a row, so it has a lower limit than the polling that follows.
_device_authorization = rate_limited(RateLimit("device_code"), _slow_down)(
    _guarded(DeviceAuthorizationView.as_view())
)

app_name = "oauth2_provider"
urlpatterns = [
    path("oauth/sign-in", rate_limited(PAGE)(_sign_in)),
    path("oauth/sign-out", rate_limited(PAGE)(LogoutView.as_view(next_page="/oauth/sign-in"))),
    path("oauth/authorize", _guarded(ConsentView.as_view()), name="authorize"),
    path("oauth/device_authorization", _device_authorization, name="device-authorization"),
    path("oauth/device", rate_limited(PAGE)(device_page), name="device"),
    path("oauth/token", _guarded(ExchangeView.as_view()), name="token"),
    path("oauth/revoke", _guarded(views.RevokeTokenView.as_view()), name="revoke-token"),
    path(
        ".well-known/oauth-authorization-server",
        rate_limited(READ)(MetadataView.as_view()),
        name="oauth-server-metadata",
    ),
]
