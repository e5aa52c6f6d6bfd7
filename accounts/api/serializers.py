from typing import Any

from django.contrib.auth.password_validation import validate_password
from rest_framework import serializers

from accounts.api.fields import Name, Text, WholeNumber
from accounts.models import Scope, UserKind
from accounts.usernames import MAX_LENGTH, validate_username

MAX_PASSWORD_LENGTH = 256
MAX_TOKEN_SECONDS = 10 * 365 * 24 * 3600


def password_field(**arguments: Any) -> Text:
    return Text(max_length=MAX_PASSWORD_LENGTH, trim_whitespace=False, **arguments)


def email_field() -> serializers.EmailField:
    return serializers.EmailField(required=False, allow_blank=True, max_length=254)


class ClaimSerializer(serializers.Serializer[Any]):
    username = Text(max_length=MAX_LENGTH, validators=[validate_username])
    password = password_field(validators=[validate_password])
    email = email_field()


class SignUpSerializer(ClaimSerializer):
    name = Name()


class GuestSerializer(serializers.Serializer[Any]):
    name = Name()


class ProfileChangeSerializer(serializers.Serializer[Any]):
    name = Name()
    email = email_field()


class PasswordChangeSerializer(serializers.Serializer[Any]):
    current_password = password_field()
    password = password_field(validators=[validate_password])


class ResetWantedSerializer(serializers.Serializer[Any]):
    login = Text(max_length=254, help_text="A username or an e-mail address.")


class MailedTokenSerializer(serializers.Serializer[Any]):
    token = Text(max_length=500)


class ResetSerializer(MailedTokenSerializer):
    password = password_field(validators=[validate_password])


class NewTokenSerializer(serializers.Serializer[Any]):
    username = Text(required=False, max_length=MAX_LENGTH)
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


class UserSerializer(serializers.Serializer[Any]):
    user_id = serializers.UUIDField(help_text="Permanent.")
    username = serializers.CharField()
    name = serializers.CharField(help_text="For display only.")
    kind = serializers.CharField(help_text=f"Today: {', '.join(UserKind.values)}.")


class MeSerializer(UserSerializer):
    email = serializers.CharField(
        allow_null=True, help_text="Null if there is none, or the token lacks `account`."
    )
    email_verified = serializers.BooleanField()
    scopes = serializers.ListField(child=serializers.CharField(), help_text="Of this token.")
    created_at = serializers.DateTimeField()


class SignedUpSerializer(serializers.Serializer[Any]):
    user = MeSerializer()
    token = serializers.CharField(help_text="Shown once.")


class TokenSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    name = serializers.CharField()
    scopes = serializers.ListField(child=serializers.CharField())
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(allow_null=True)


class IssuedTokenSerializer(TokenSerializer):
    token = serializers.CharField(help_text="Shown once.")
