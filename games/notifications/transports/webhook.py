"""Webhooks, as at standardwebhooks.com."""

import hmac
import json
import time
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime, timedelta

from django.utils import timezone

from cuttle_api.core.fields import timestamp
from games.models import Delivery, Notice, Webhook
from games.notifications import http_client
from games.notifications.serializers import subject_of
from games.notifications.services import SECRET_PREFIX, change_webhook
from games.notifications.transports.base import Result, Transport

SWITCHED_OFF_AFTER = timedelta(days=3)


class WebhookTransport(Transport):
    name = "webhook"
    task = "games.call_webhook"

    def deliveries_for(self, notices: list[Notice], now: datetime) -> Iterator[Delivery]:
        users, by_user = {notice.user_id for notice in notices}, defaultdict(list)
        own = Webhook.objects.filter(user__in=users, app=None)
        for webhook in own.filter(user__is_active=True, active=True):
            by_user[webhook.user_id].append(webhook)
        for notice in notices:
            for webhook in by_user[notice.user_id]:
                if notice.kind in webhook.kinds:
                    yield self._delivery_of(notice, webhook=webhook, due_at=now)

    def send(self, deliveries: list[Delivery]) -> Result:
        [delivery] = deliveries
        webhook = Webhook.objects.filter(deliveries=delivery).first()
        if webhook is None or delivery.notice is None:
            return Result("The webhook was deleted.", arrived=False)
        body = _body(delivery.notice)
        headers = _signed_headers(webhook, f"msg_{delivery.id.hex}", body)
        try:
            response = http_client.post(webhook.url, headers, body)
        except http_client.Unreachable as error:
            status, result = 0, Result(str(error), arrived=False)
        else:
            status = response.status
            result = Result(
                f"HTTP {status}", 200 <= status < 300, retry_at=http_client.retry_at(response)
            )
        _track_failures(webhook, result, is_gone=status == 410)
        return result

    def paused_until(self, delivery: Delivery) -> datetime | None:
        webhook = Webhook.objects.filter(deliveries=delivery).first()
        return webhook.paused_until if webhook else None


def _track_failures(webhook: Webhook, result: Result, is_gone: bool) -> None:
    now = timezone.now()
    webhook.failing_since = since = None if result.arrived else webhook.failing_since or now
    pause = {"paused_until": result.retry_at} if result.retry_at else {}
    Webhook.objects.filter(id=webhook.id).update(failing_since=since, **pause)
    if is_gone or (since and now - since >= SWITCHED_OFF_AFTER):
        change_webhook(webhook, active=False)


def _body(notice: Notice) -> bytes:
    data = {"user_id": str(notice.user_id), **subject_of(notice)}
    return json.dumps(
        {"type": notice.kind, "timestamp": timestamp(notice.at), "data": data}
    ).encode()


def _signed_headers(webhook: Webhook, message_id: str, body: bytes) -> dict[str, str]:
    key, sent_at = b64decode(webhook.secret.removeprefix(SECRET_PREFIX)), str(int(time.time()))
    signature = hmac.digest(key, f"{message_id}.{sent_at}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "cuttle-api",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
