"""Where the links in our mail lead. Only a POST acts, since mail filters open every link."""

import math
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import Throttled

from accounts import letters, rate_limits
from accounts.api.serializers import ResetSerializer
from accounts.errors import BadField
from accounts.services import credentials

BAD_LINK = "This link is incomplete, has expired, or has been used."


def page(
    request: HttpRequest, title: str, text: str, status: int = 200, **form: Any
) -> HttpResponse:
    return render(
        request, "accounts/page.html", {"title": title, "text": text, **form}, status=status
    )


def limit_sign_ins(view: Callable[..., HttpResponseBase]) -> Callable[..., HttpResponseBase]:
    """A sign-in form shares its limits with `POST /tokens`."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        try:
            if request.method == "POST":
                rate_limits.spend_sign_in(request, request.POST.get("username", ""))
        except Throttled as refusal:
            seconds = math.ceil(getattr(refusal, "wait", 0))
            response = page(request, "Too many attempts", f"Try again in {seconds} s.", status=429)
            response["Retry-After"] = seconds
            return response
        return view(request, *args, **kwargs)

    return limited


# These two use no cookie: the token in the link is the whole proof.
@csrf_exempt
def verify(request: HttpRequest) -> HttpResponse:
    token, title = request.GET.get("token", ""), "Verify your address"
    user = letters.addressee_of(token, letters.VERIFY)
    if user is None:
        return page(request, title, BAD_LINK, status=400)
    if request.method != "POST":
        return page(request, title, f"Use {user.email} for {user.username}?", button="Verify")
    try:
        credentials.verify_email(token=token)
    except BadField:
        return page(request, title, BAD_LINK, status=400)
    return page(request, "Verified", "We can now tell you when it is your turn.")


@csrf_exempt
def reset(request: HttpRequest) -> HttpResponse:
    token, title = request.GET.get("token", ""), "Choose a new password"
    user = letters.addressee_of(token, letters.RESET)
    if user is None:
        return page(request, title, BAD_LINK, status=400)
    form = {"button": "Save", "asks_password": True}
    if request.method != "POST":
        return page(request, title, f"For {user.username}.", 200, **form)
    given = ResetSerializer(data={"token": token, "password": request.POST.get("password", "")})
    if not given.is_valid():
        return page(request, title, " ".join(given.errors["password"]), 400, **form)
    try:
        credentials.reset_password(**given.validated_data)
    except BadField:
        return page(request, title, BAD_LINK, status=400)
    return page(request, "Saved", "Sign in with your new password.")
