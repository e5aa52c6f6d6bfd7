"""From owed notices to deliveries, each tried until it arrives. One may arrive twice."""

from collections import defaultdict
from datetime import timedelta
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import Delivery, Notice, Webhook

BATCH = 1000
QUEUED_FOR = timedelta(seconds=20)
"""How long a task may wait in its queue before it is taken for lost."""
RETRY_AFTER_MINUTES = (0.25, 1, 5, 30, 120, 300, 600, 840, 1200, 1440)
KEPT_FOR = timedelta(days=30)


def make_out_deliveries() -> None:
    owed = Notice.objects.filter(owed_at__isnull=False).order_by("owed_at")
    while owed.exists():
        with transaction.atomic():
            locked = owed.select_for_update(skip_locked=True, no_key=True)
            notices = list(locked.values_list("id", "user_id", "kind")[:BATCH])
            Delivery.objects.bulk_create(_deliveries_of(notices))
            Notice.objects.filter(id__in=[each[0] for each in notices]).update(owed_at=None)
        if len(notices) < BATCH:
            return


def _deliveries_of(notices: list[tuple[int, UUID, str]]) -> list[Delivery]:
    now = timezone.now()
    users = User.objects.filter(id__in={user for _, user, _ in notices}, is_active=True)
    muted = dict(users.filter(email_verified=True).values_list("id", "player__mail_muted"))
    webhooks = defaultdict(list)
    for webhook in Webhook.objects.filter(user__in=users, active=True):
        webhooks[webhook.user_id].append(webhook)

    deliveries = []
    for notice, user, kind in notices:
        about = {"user_id": user, "notice_id": notice, "kind": kind}
        if user in muted and kind not in (muted[user] or ()):
            deliveries.append(Delivery(**about, due_at=now + settings.MAIL_DELAY))
        for webhook in webhooks[user]:
            if kind in webhook.kinds:
                deliveries.append(Delivery(**about, webhook=webhook, due_at=now))
    return deliveries


def claim_due_deliveries() -> list[Delivery]:
    now = timezone.now()
    due = Delivery.objects.filter(due_at__lte=now).order_by("due_at")
    if not due.exists():
        return []
    with transaction.atomic():
        claimed = list(due.select_for_update(skip_locked=True, no_key=True)[:BATCH])
        Delivery.objects.filter(id__in=[each.id for each in claimed]).update(
            due_at=now + QUEUED_FOR
        )
    return claimed


def begin_attempt(deliveries: QuerySet[Delivery], attempts: int) -> bool:
    """False for a task that is a copy. The retry is booked first, in case this process dies."""
    waits = RETRY_AFTER_MINUTES[attempts:]
    retry_at = timezone.now() + timedelta(minutes=waits[0]) if waits else None
    waiting = deliveries.filter(attempts__lte=attempts, due_at__isnull=False)
    return bool(waiting.update(attempts=attempts + 1, due_at=retry_at))


def end_attempt(deliveries: QuerySet[Delivery], result: str, arrived: bool) -> None:
    done = {"due_at": None, "sent_at": timezone.now()} if arrived else {}
    deliveries.update(last_result=result[:200], **done)


def forget_old_deliveries() -> None:
    Delivery.objects.filter(due_at=None, created_at__lt=timezone.now() - KEPT_FOR).delete()
