"""Refusals with a stable code. Each is a class, so that the schema can list them all."""

from rest_framework.exceptions import APIException, ValidationError


class Refusal(APIException):
    """Nothing was changed, and the detail tells the caller why."""


class Forbidden(Refusal):
    status_code = 403


class Conflict(Refusal):
    status_code = 409


class InvalidCredentials(Refusal):
    status_code = 401
    default_code = "invalid_credentials"
    default_detail = "That username and password don't match an account."
    auth_header = "Bearer"


class InsufficientScope(Forbidden):
    default_code = "insufficient_scope"
    default_detail = "This token lacks the scope that the call needs."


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


class BadField(ValidationError):
    """A 400 that names the part of the request at fault."""

    def __init__(self, field: str, message: str, code: str = "invalid") -> None:
        super().__init__({field: [message]}, code=code)
