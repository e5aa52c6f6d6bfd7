from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver
from django.utils import timezone

from accounts.models import User
from accounts.signals import account_deleted, email_requested
from cuttle_api.core.prepared_rows import rows_of
from games.hooks import SeatEvent, clock_set_back, in_transaction
from games.models import Delivery, Match, Notice, NoticeKind, Webhook
from games.notifications.transports.mail import MailTransport
from games.services.downtime import shift


@in_transaction
def create_notices(match: Match, events: Sequence[SeatEvent], now: datetime) -> None:
    if match.one_device:
        return
    notices = [
        Notice(
            user_id=seat.user.id,
            match_id=match.id,
            kind=kind,
            version=match.version,
            at=now,
            owed_at=None if kind == NoticeKind.MATCH_CHANGED else now,
        )
        for seat, kind in events
        if seat.user and not (seat.user.is_builtin_bot or seat.user.is_deleted)
    ]
    if notices:
        rows_of(Notice).insert(notices)


@receiver(email_requested)
def queue_account_mail(user: User, kind: str, address: str = "", **_: Any) -> None:
    Delivery.objects.create(
        transport=MailTransport.name,
        user=user,
        kind=kind,
        address=address or user.email,
        due_at=timezone.now(),
    )


@receiver(account_deleted)
def delete_notifications(user: User, **_: Any) -> None:
    for rows in (user.deliveries, user.webhooks, user.push_subscriptions, user.notices):
        rows.all().delete()


@receiver(pre_delete, sender=Webhook)
def lock_webhook(instance: Webhook, **_: Any) -> None:
    """Or a sweep could add a delivery after the others have gone, and the deletion would fail."""
    Webhook.objects.select_for_update().filter(id=instance.id).first()


@receiver(clock_set_back)
def bring_deliveries_forward(delta: timedelta, now: datetime, **_: Any) -> None:
    shift(Delivery.objects.filter(due_at__gt=now), delta, "due_at")
    shift(Webhook.objects.filter(paused_until__gt=now), delta, "paused_until")
    shift(Webhook.objects.filter(leased_until__gt=now), delta, "leased_until")
