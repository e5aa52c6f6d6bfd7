"""The errors of the account routes."""

from rest_framework.exceptions import AuthenticationFailed

from cuttle_api.core.errors import ApiError
from cuttle_api.core.errors import BadField as BadField
from cuttle_api.core.errors import Conflict as Conflict
from cuttle_api.core.errors import Forbidden as Forbidden
from cuttle_api.core.errors import InsufficientScope as InsufficientScope

Refusal = ApiError
"""A released name, as are the four that are imported here under their own names."""


class InvalidCredentials(ApiError):
    status_code = 401
    default_code = "invalid_credentials"
    default_detail = "That username and password don't match an account."
    auth_header = "Bearer"


class SuspendedSignIn(InvalidCredentials):
    """The password was right."""

    default_detail = "A moderator has suspended this account."
    extra_fields = {"suspended": True}


class SuspendedToken(AuthenticationFailed):
    """The token is right, and will work again if its account is reinstated."""

    default_detail = SuspendedSignIn.default_detail
    extra_fields = {"suspended": True}


class SignUpCodeNeeded(Forbidden):
    default_code = "sign_up_code_needed"
    default_detail = "Sign-up here is by invitation. Ask whoever runs this server for a link."


class GuestsDisabled(Forbidden):
    default_code = "guests_disabled"
    default_detail = "This server is for members only. Sign in to play."


class NotAGuest(Conflict):
    default_code = "not_a_guest"
    default_detail = "Only a guest account can be claimed."


class GuestNotAllowed(Forbidden):
    default_code = "guest_not_allowed"
    default_detail = "A guest can't do this. Claim your account first."


class TooManyApps(Conflict):
    default_code = "too_many_apps"


class TooManyTokens(Conflict):
    default_code = "too_many_tokens"
