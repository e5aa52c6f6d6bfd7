"""An app's webhooks, which get the notices of everyone who has signed in to that app."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from datetime import datetime

from accounts.oauth.selectors import granted_scopes
from cuttle_api.core.access import Scope
from games.models import Delivery, Notice, NoticeKind, Webhook
from games.notifications.transports.base import Result
from games.notifications.transports.webhook import WebhookTransport


class AppWebhookTransport(WebhookTransport):
    name = "app_webhook"
    task = "games.call_app_webhook"
    has_task_per_delivery = False

    def deliveries_for(self, notices: list[Notice], now: datetime) -> Iterator[Delivery]:
        granted, by_app = granted_scopes({notice.user_id for notice in notices}), defaultdict(list)
        apps = {app_id for own in granted.values() for app_id in own}
        for webhook in Webhook.objects.filter(app__in=apps, user__is_active=True, active=True):
            by_app[webhook.app_id].append(webhook)
        for notice in notices:
            for app_id, scopes in granted.get(notice.user_id, {}).items():
                for webhook in by_app[app_id]:
                    if notice.kind in webhook.kinds and _may_know(notice.kind, scopes):
                        yield self._delivery_of(notice, webhook=webhook, due_at=now)

    def send(self, deliveries: list[Delivery]) -> Result:
        [delivery] = deliveries
        # A grant can end in many ways, some with no write at all, so each attempt asks again.
        granted = granted_scopes([delivery.user_id]).get(delivery.user_id, {})
        webhook = Webhook.objects.filter(deliveries=delivery, user__is_active=True).first()
        if not (webhook and _may_know(delivery.kind, granted.get(webhook.app_id or 0, ()))):
            return Result("No longer granted.", arrived=False, is_final=True)
        return super().send(deliveries)


def _may_know(kind: str, scopes: Collection[str]) -> bool:
    """Messages are read with `play` alone."""
    return Scope.PLAY in scopes or (Scope.READ in scopes and kind != NoticeKind.MESSAGE)
