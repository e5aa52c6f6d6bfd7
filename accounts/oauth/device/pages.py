"""Where a user enters the code that their device shows, and allows its app or cancels."""

from typing import cast

from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from oauth2_provider.settings import oauth2_settings

from accounts.models import User
from accounts.oauth.device import grants
from cuttle_api.core.pages import message_page
from cuttle_api.core.rate_limits import caller_network, check_rate_limit

_ENTRY = "accounts/device_code.html"


@never_cache
@login_required
def device_page(request: HttpRequest) -> HttpResponse:
    user = cast(User, request.user)
    typed = request.POST.get("user_code", request.GET.get("user_code", "")).strip()
    if not typed:
        return render(request, _ENTRY)
    # A right code counts too, or a guesser past the limit could still tell it from a wrong one.
    check_rate_limit("user_code_as", user.id)
    check_rate_limit("user_code", caller_network(request))
    try:
        pending = grants.pending_grant(typed)
        if "allow" in request.POST or "cancel" in request.POST:
            return _answer(request, pending, user)
    except grants.UnusableCode as error:
        return render(request, _ENTRY, {"typed": typed, "error": error}, status=400)
    return _ask(request, pending)


def _ask(request: HttpRequest, pending: grants.PendingGrant) -> HttpResponse:
    asked = pending.grant.scope.split()
    context = {
        "application": pending.app,
        "user_code": pending.grant.user_code,
        "scopes_descriptions": [
            text for scope, text in oauth2_settings.SCOPES.items() if scope in asked
        ],
    }
    return render(request, "accounts/device_consent.html", context)


def _answer(request: HttpRequest, pending: grants.PendingGrant, user: User) -> HttpResponse:
    allow = "cancel" not in request.POST
    grants.decide(pending.grant, user=user, allow=allow)
    if allow:
        return message_page(request, "Allowed", "Go back to your device. It will sign in shortly.")
    return message_page(request, "Cancelled", "The app was given nothing. You can close this page.")
