from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from drf_spectacular.utils import OpenApiCallback, OpenApiResponse, extend_schema
from rest_framework import serializers

from accounts.models import User
from cuttle_api.core.errors import BadField
from cuttle_api.core.fields import Flag, Serializer, Text, open_string, timestamp
from cuttle_api.core.paging import PageQuery
from games.api.serializers.requests import wait_field
from games.models import Delivery, Notice, NoticeKind, PushSubscription, Report, Webhook
from games.models.notice import MAILED_KINDS, SENT_KINDS
from games.rules.values import Json
from games.selectors import player_of


def kinds_field(required: bool = True, help_text: str | None = None) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.ChoiceField(SENT_KINDS),
        required=required,
        max_length=20,
        help_text=help_text,
    )


class FeedQuery(PageQuery):
    cursor = serializers.RegexField(
        r"^[0-9]{1,9}$",
        required=False,
        help_text="From the last answer. Without it, from the start.",
    )
    wait = wait_field()

    def get_fields(self) -> dict[str, Any]:
        help_text = "`tournaments` adds the notices that name no match."
        extras = serializers.CharField(required=False, max_length=100, help_text=help_text)
        return {**super().get_fields(), "with": extras}


def _report_id_field() -> serializers.UUIDField:
    return serializers.UUIDField(required=False, help_text="In `report_closed`.")


def _outcome_field() -> serializers.CharField:
    return open_string(Report.Outcome.values, "In `report_closed`.", required=False)


class NoticeSerializer(Serializer):
    kind = open_string(NoticeKind.values)
    match_id = serializers.UUIDField()
    version = serializers.IntegerField()
    at = serializers.DateTimeField()
    tournament_id = serializers.UUIDField(required=False, help_text="In a tournament's own kinds.")
    report_id = _report_id_field()
    outcome = _outcome_field()


class FeedSerializer(Serializer):
    results = NoticeSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    cursor = serializers.CharField(help_text="Keep this for next time.")


class MailChoiceSerializer(Serializer):
    email = kinds_field(required=False, help_text="Messages are never mailed.")
    push = kinds_field(required=False)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not attrs:
            raise BadField("email", "This field is required.", "required")
        return attrs


class NotificationsSerializer(Serializer):
    email = serializers.ListField(child=open_string(MAILED_KINDS))
    push = serializers.ListField(child=open_string(SENT_KINDS))


class PushKeySerializer(Serializer):
    key = serializers.CharField(help_text="In base64url: a browser's `applicationServerKey`.")


class BrowserKeysSerializer(Serializer):
    p256dh = Text(max_length=100)
    auth = Text(max_length=30)

    def validate(self, attrs: dict[str, str]) -> dict[str, str]:
        try:
            point, secret = (urlsafe_base64_decode(attrs[name]) for name in ("p256dh", "auth"))
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        except ValueError:
            point = secret = b""
        if (len(point), len(secret)) != (65, 16):
            raise serializers.ValidationError("These are not the keys of a push subscription.")
        return {"p256dh": urlsafe_base64_encode(point), "auth": urlsafe_base64_encode(secret)}


class EndpointSerializer(Serializer):
    endpoint = Text(max_length=2000)


class EndpointQuery(Serializer):
    endpoint = serializers.CharField(
        required=False, help_text="Or send the subscription as the body."
    )


class NewPushSubscriptionSerializer(EndpointSerializer):
    keys = BrowserKeysSerializer()


class PushSubscriptionSerializer(EndpointSerializer):
    created_at = serializers.DateTimeField()


class NewWebhookSerializer(Serializer):
    url = Text(max_length=500)
    kinds = kinds_field(
        required=False,
        help_text="Default: all but draw_offer, message, report_closed and a tournament's.",
    )


class WebhookChangeSerializer(Serializer):
    active = Flag(required=False)
    kinds = kinds_field(required=False)


class WebhookSerializer(Serializer):
    id = serializers.UUIDField()
    url = serializers.CharField()
    kinds = serializers.ListField(child=open_string(SENT_KINDS))
    active = serializers.BooleanField()
    failing_since = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()


class IssuedWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Shown once.")


class WebhookDataSerializer(Serializer):
    user_id = serializers.UUIDField()
    match_id = serializers.UUIDField()
    version = serializers.IntegerField()
    tournament_id = serializers.UUIDField(required=False, help_text="In a tournament's own kinds.")
    report_id = _report_id_field()
    outcome = _outcome_field()


class WebhookCallSerializer(Serializer):
    type = open_string(SENT_KINDS)
    timestamp = serializers.DateTimeField()
    data = WebhookDataSerializer()  # type: ignore[assignment]


WEBHOOK_CALL = OpenApiCallback(
    "notice",
    "{$request.body#/url}",
    extend_schema(
        summary="A notice, with the headers webhook-id, webhook-timestamp and webhook-signature",
        request=WebhookCallSerializer,
        responses={200: OpenApiResponse(description="Any 2xx. Anything else is tried again.")},
    ),
)


class DeliverySerializer(Serializer):
    id = serializers.CharField(help_text="Its `webhook-id`.")
    kind = open_string(SENT_KINDS)
    attempts = serializers.IntegerField()
    last_result = serializers.CharField()
    created_at = serializers.DateTimeField()
    sent_at = serializers.DateTimeField(allow_null=True)
    next_attempt_at = serializers.DateTimeField(allow_null=True)


def present_webhook(webhook: Webhook) -> Json:
    return {
        "id": str(webhook.id),
        "url": webhook.url,
        "kinds": webhook.kinds,
        "active": webhook.active,
        "failing_since": timestamp(webhook.failing_since),
        "created_at": timestamp(webhook.created_at),
    }


def present_issued_webhook(webhook: Webhook) -> Json:
    return {**present_webhook(webhook), "secret": webhook.secret}


def present_delivery(delivery: Delivery) -> Json:
    return {
        "id": f"msg_{delivery.id.hex}",
        "kind": delivery.kind,
        "attempts": delivery.attempts,
        "last_result": delivery.last_result,
        "created_at": timestamp(delivery.created_at),
        "sent_at": timestamp(delivery.sent_at),
        "next_attempt_at": timestamp(delivery.due_at),
    }


def present_notifications(user: User) -> Json:
    player = player_of(user)
    return {
        "email": [kind for kind in MAILED_KINDS if kind not in player.mail_muted],
        "push": [kind for kind in SENT_KINDS if kind not in (player.push_muted or ())],
    }


def present_subscription(subscription: PushSubscription) -> Json:
    return {"endpoint": subscription.endpoint, "created_at": timestamp(subscription.created_at)}


def present_notice(notice: Notice) -> Json:
    return {"kind": notice.kind, **subject_of(notice), "at": timestamp(notice.at)}


def subject_of(notice: Notice) -> Json:
    match = {"match_id": str(notice.match_id), "version": notice.version} if notice.match_id else {}
    tournament = {"tournament_id": str(notice.tournament_id)} if notice.tournament_id else {}
    report = notice.report
    closed = {"report_id": str(report.id), "outcome": report.told_outcome} if report else {}
    return {**match, **tournament, **closed}
