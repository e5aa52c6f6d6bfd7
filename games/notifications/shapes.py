from drf_spectacular.utils import OpenApiCallback, OpenApiResponse, extend_schema
from rest_framework import serializers

from accounts.api.fields import Flag, Text, timestamp
from accounts.api.paging import PageQuery
from games.api.shapes.common import Shape, open_string
from games.models import Delivery, NoticeKind, Webhook
from games.models.notice import SENT_KINDS
from games.rules.values import Json


def kinds_field(required: bool = True) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.ChoiceField(SENT_KINDS), required=required, max_length=20
    )


class FeedQuery(PageQuery):
    cursor = serializers.RegexField(
        r"^[0-9]{1,9}$",
        required=False,
        help_text="From the last answer. Without it, from the start.",
    )


class NoticeSerializer(Shape):
    kind = open_string(NoticeKind.values)
    match_id = serializers.UUIDField()
    version = serializers.IntegerField()
    at = serializers.DateTimeField()


class FeedSerializer(Shape):
    results = NoticeSerializer(many=True)
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    cursor = serializers.CharField(help_text="Keep this for next time.")


class MailChoiceSerializer(Shape):
    email = kinds_field()


class NotificationsSerializer(Shape):
    email = serializers.ListField(child=open_string(SENT_KINDS))


class NewWebhookSerializer(Shape):
    url = Text(max_length=500)
    kinds = kinds_field(required=False)


class WebhookChangeSerializer(Shape):
    active = Flag(required=False)
    kinds = kinds_field(required=False)


class WebhookSerializer(Shape):
    id = serializers.UUIDField()
    url = serializers.CharField()
    kinds = serializers.ListField(child=open_string(SENT_KINDS))
    active = serializers.BooleanField()
    failing_since = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()


class IssuedWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="Shown once.")


class WebhookDataSerializer(Shape):
    user_id = serializers.UUIDField()
    match_id = serializers.UUIDField()
    version = serializers.IntegerField()


class WebhookCallSerializer(Shape):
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


class DeliverySerializer(Shape):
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
