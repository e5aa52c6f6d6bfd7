"""The page on which a user allows an app, and the answer that the app is sent."""

from urllib.parse import parse_qsl, urlencode, urlsplit

from django import forms
from django.http import HttpResponse
from oauth2_provider.exceptions import FatalClientError
from oauth2_provider.forms import AllowForm
from oauth2_provider.http import OAuth2ResponseRedirect
from oauth2_provider.models import Application
from oauth2_provider.settings import oauth2_settings
from oauth2_provider.views import AuthorizationView
from oauthlib.oauth2 import MismatchingRedirectURIError

from accounts.oauth.redirects import is_app_scheme, is_registered_redirect


class ConsentForm(AllowForm):  # type: ignore[misc]
    # The app compares it with what it sent, spaces and all.
    state = forms.CharField(required=False, strip=False, widget=forms.HiddenInput())


class ConsentView(AuthorizationView):  # type: ignore[misc]
    form_class = ConsentForm

    def form_valid(self, form: ConsentForm) -> HttpResponse:
        app = Application.objects.get(client_id=form.cleaned_data["client_id"])
        # The toolkit checks this hidden field before it sends a code there, but not an error.
        response: HttpResponse = (
            super().form_valid(form)
            if is_registered_redirect(form.cleaned_data["redirect_uri"], app)
            else self.error_response(FatalClientError(MismatchingRedirectURIError()), app)
        )
        return response

    def redirect(self, redirect_to: str, application: Application | None) -> HttpResponse:
        parts = urlsplit(redirect_to)
        # The toolkit names the issuer only beside a code. RFC 9207 has it beside an error too.
        issuer = ("iss", oauth2_settings.oauth2_authorization_server_issuer(self.request))
        if issuer not in parse_qsl(parts.query):
            redirect_to += "&" + urlencode([issuer])
        response: HttpResponse
        if is_app_scheme(parts.scheme):
            response = OAuth2ResponseRedirect(redirect_to, [parts.scheme])
        else:
            response = super().redirect(redirect_to, application)
        return response
