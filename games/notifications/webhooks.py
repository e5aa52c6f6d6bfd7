"""Webhooks, as at standardwebhooks.com."""

import hmac
import json
import secrets
import time
from base64 import b64decode, b64encode
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.api.fields import timestamp
from accounts.errors import BadField
from accounts.models import User
from accounts.services.users import lock_user
from games.errors import TooManyWebhooks
from games.models import Delivery, Notice, Webhook
from games.models.notice import SENT_KINDS
from games.notifications import outbound
from games.notifications.deliveries import begin_attempt, end_attempt

MOST_WEBHOOKS = 10
SWITCHED_OFF_AFTER = timedelta(days=3)
SECRET_PREFIX = "whsec_"


@transaction.atomic
def add_webhook(*, user: User, url: str, kinds: list[str] = SENT_KINDS) -> Webhook:
    try:
        outbound.checked_url(url)
    except outbound.Unreachable as error:
        raise BadField("url", str(error)) from None
    if lock_user(user).webhooks.count() >= MOST_WEBHOOKS:
        raise TooManyWebhooks(f"You can have {MOST_WEBHOOKS} webhooks at most.")
    secret = SECRET_PREFIX + b64encode(secrets.token_bytes(32)).decode()
    return Webhook.objects.create(user=user, url=url, kinds=sorted(set(kinds)), secret=secret)


@transaction.atomic
def change_webhook(
    webhook: Webhook, *, active: bool | None = None, kinds: list[str] | None = None
) -> None:
    if kinds is not None:
        webhook.kinds = sorted(set(kinds))
    if active is not None:
        webhook.active, webhook.failing_since = active, None if active else webhook.failing_since
    changed = {name: getattr(webhook, name) for name in ("kinds", "active", "failing_since")}
    Webhook.objects.filter(id=webhook.id).update(**changed)
    if not webhook.active:
        webhook.deliveries.update(due_at=None)


def call_webhook_for(delivery_id: UUID, attempts: int) -> None:
    this = Delivery.objects.filter(id=delivery_id)
    delivery = (
        this.select_related("webhook", "notice").first() if begin_attempt(this, attempts) else None
    )
    if not (delivery and delivery.webhook and delivery.notice):
        return
    webhook, body = delivery.webhook, _body(delivery.notice)
    try:
        status = outbound.post(webhook.url, _signed(webhook, f"msg_{delivery.id.hex}", body), body)
        result, arrived = f"HTTP {status}", 200 <= status < 300
    except outbound.Unreachable as error:
        status, result, arrived = 0, str(error), False
    end_attempt(this, result, arrived)

    now = timezone.now()
    failing_since = None if arrived else webhook.failing_since or now
    Webhook.objects.filter(id=webhook.id).update(failing_since=failing_since)
    if status == 410 or (failing_since and now - failing_since >= SWITCHED_OFF_AFTER):
        change_webhook(webhook, active=False)


def _body(notice: Notice) -> bytes:
    data = {
        "user_id": str(notice.user_id),
        "match_id": str(notice.match_id),
        "version": notice.version,
    }
    return json.dumps(
        {"type": notice.kind, "timestamp": timestamp(notice.at), "data": data}
    ).encode()


def _signed(webhook: Webhook, message_id: str, body: bytes) -> dict[str, str]:
    key, sent_at = b64decode(webhook.secret.removeprefix(SECRET_PREFIX)), str(int(time.time()))
    signature = hmac.digest(key, f"{message_id}.{sent_at}.".encode() + body, "sha256")
    return {
        "Content-Type": "application/json",
        "User-Agent": "cuttle-api",
        "webhook-id": message_id,
        "webhook-timestamp": sent_at,
        "webhook-signature": f"v1,{b64encode(signature).decode()}",
    }
