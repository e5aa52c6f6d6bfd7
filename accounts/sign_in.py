"""What `POST /tokens` and the sign-in forms share."""

import unicodedata
from contextlib import suppress
from functools import wraps
from typing import Any

from django.contrib.auth.forms import AuthenticationForm, UsernameField
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponseBase

from accounts.errors import InvalidCredentials, SuspendedSignIn
from accounts.models import User
from accounts.services.users import is_suspended_sign_in
from cuttle_api.core.decorators import View
from cuttle_api.core.rate_limits import caller_network, check_rate_limit

MAX_LOGIN_LENGTH = 254


def check_sign_in_limits(request: HttpRequest, username: str) -> None:
    check_rate_limit("sign_in", caller_network(request))
    # As Django's forms read a username, so that no other spelling gets its own allowance.
    login = unicodedata.normalize("NFKC", username).strip()[:MAX_LOGIN_LENGTH]
    if login.isprintable():
        with suppress(User.DoesNotExist):
            login = User.objects.get_by_natural_key(login).username
    check_rate_limit("sign_in_as", login.lower()[:100])


class SignInForm(AuthenticationForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = UsernameField(
            max_length=MAX_LOGIN_LENGTH, widget=self.fields["username"].widget
        )

    def get_invalid_login_error(self) -> ValidationError:
        is_suspended = is_suspended_sign_in(
            self.cleaned_data["username"], self.cleaned_data["password"]
        )
        return ValidationError(
            (SuspendedSignIn if is_suspended else InvalidCredentials).default_detail
        )


def limit_sign_ins(view: View) -> View:
    """For a sign-in form. Put it inside `rate_limited`, which turns the error into a page."""

    @wraps(view)
    def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST":
            check_sign_in_limits(request, request.POST.get("username", ""))
        return view(request, *args, **kwargs)

    return limited
