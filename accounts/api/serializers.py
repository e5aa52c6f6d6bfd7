from typing import Any

from django.contrib.auth.password_validation import validate_password
from rest_framework import serializers

from accounts.models import ModerationNotice, UserKind
from accounts.sign_in import MAX_LOGIN_LENGTH
from accounts.usernames import MAX_LENGTH, validate_username
from cuttle_api.core.access import Scope
from cuttle_api.core.fields import Name, Serializer, Text, WholeNumber, open_string

MAX_PASSWORD_LENGTH = 256
MAX_TOKEN_SECONDS = 10 * 365 * 24 * 3600


def password_field(**arguments: Any) -> Text:
    return Text(max_length=MAX_PASSWORD_LENGTH, trim_whitespace=False, **arguments)


def email_field() -> serializers.EmailField:
    return serializers.EmailField(required=False, allow_blank=True, max_length=254)


class ClaimSerializer(Serializer):
    username = Text(max_length=MAX_LENGTH, validators=[validate_username])
    password = password_field(validators=[validate_password])
    email = email_field()
    sign_up_code = Text(
        required=False,
        allow_blank=True,
        max_length=100,
        help_text="Where sign-up is by invitation.",
    )


class SignUpSerializer(ClaimSerializer):
    name = Name()


class GuestSerializer(Serializer):
    name = Name()


class ProfileChangeSerializer(Serializer):
    name = Name()
    email = email_field()
    current_password = password_field(
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text="Without it, password resets go to your last verified address for a week.",
    )


class PasswordChangeSerializer(Serializer):
    current_password = password_field()
    password = password_field(validators=[validate_password])


class ResetWantedSerializer(Serializer):
    login = Text(max_length=MAX_LOGIN_LENGTH, help_text="A username or an e-mail address.")


class MailedTokenSerializer(Serializer):
    token = Text(max_length=500)


class ResetSerializer(MailedTokenSerializer):
    password = password_field(validators=[validate_password])


class NewTokenSerializer(Serializer):
    username = Text(
        required=False,
        max_length=MAX_LOGIN_LENGTH,
        help_text="Or an address that only this account has verified.",
    )
    password = password_field(required=False)
    name = Name()
    scopes = serializers.ListField(
        child=serializers.ChoiceField(Scope.values),
        required=False,
        min_length=1,
        max_length=10,
        help_text="All three, if left out.",
    )
    expires_in = WholeNumber(
        required=False,
        min_value=1,
        max_value=MAX_TOKEN_SECONDS,
        help_text="Seconds. If left out, the token works until it is revoked.",
    )


class UserSerializer(Serializer):
    user_id = serializers.UUIDField(help_text="Permanent.")
    username = serializers.CharField()
    name = serializers.CharField(help_text="For display only.")
    kind = open_string(UserKind.values)


class ModerationNoticeSerializer(Serializer):
    id = serializers.IntegerField(help_text="Rises with each notice.")
    kind = open_string(ModerationNotice.Kind.values)
    summary = serializers.CharField(help_text="What happened, in sentences for the user.")
    at = serializers.DateTimeField()


class MeSerializer(UserSerializer):
    email = serializers.CharField(
        allow_null=True, help_text="Null if there is none, or the token lacks `account`."
    )
    email_verified = serializers.BooleanField()
    scopes = serializers.ListField(child=serializers.CharField(), help_text="Of this token.")
    created_at = serializers.DateTimeField()
    moderation_notices = ModerationNoticeSerializer(
        many=True,
        help_text="What moderators have done, newest first. Empty if the token lacks `account`.",
    )


class SignedUpSerializer(Serializer):
    user = MeSerializer()
    token = serializers.CharField(help_text="Shown once.")


class TokenSerializer(Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    scopes = serializers.ListField(child=serializers.CharField())
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)


class IssuedTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="Shown once.")


class SiteSerializer(Serializer):
    name = serializers.CharField()
    sign_up = open_string(["open", "invite"])
    guests = serializers.BooleanField(help_text="Whether `POST /guests` works.")
