"""Calls an app's webhook with one delivery at a time, under a lease.

An app can be owed thousands at once. With a task for each, one slow address would take every
worker. This way it takes one.
"""

import time
from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from cuttle_api.core.locks import delete_in_batches
from games.models import Delivery, Webhook
from games.notifications import outbox

TURN_SECONDS = 10
"""After this no further call begins, and the worker is free for whoever is queued."""
LEASE = timedelta(seconds=60)
"""Longer than a turn and its last call."""
GIVEN_UP_AFTER = timedelta(days=4)
"""Longer than all of a delivery's retries."""


def claim_due_webhooks() -> list[Webhook]:
    now = timezone.now()
    due = Webhook.objects.filter(
        Q(leased_until=None) | Q(leased_until__lte=now),
        Exists(Delivery.objects.filter(webhook=OuterRef("id"), due_at__lte=now)),
        app__isnull=False,
    )
    if not due.exists():
        return []
    with transaction.atomic():
        claimed = list(due.select_for_update(skip_locked=True, no_key=True))
        for webhook in claimed:
            webhook.leased_until = now + outbox.QUEUED_FOR
        Webhook.objects.bulk_update(claimed, ["leased_until"])
    return claimed


def take_turn(webhook_id: UUID, claimed_until: datetime) -> None:
    """`claimed_until` is the lease when the task was queued, so a copy of the task does nothing."""
    webhook, lease = Webhook.objects.filter(id=webhook_id), timezone.now() + LEASE
    if not webhook.filter(leased_until=claimed_until).update(leased_until=lease):
        return
    waiting = Delivery.objects.filter(webhook=webhook_id).order_by("due_at")
    stop_at = time.monotonic() + TURN_SECONDS
    try:
        while delivery := waiting.filter(due_at__lte=timezone.now()).first():
            outbox.attempt_delivery(delivery.id, delivery.attempts)
            if time.monotonic() >= stop_at:
                break
    finally:
        webhook.filter(leased_until=lease).update(leased_until=None)


def delete_stale_deliveries() -> None:
    """An address that answers, but too slowly to keep up, would have a backlog without end."""
    waiting = Delivery.objects.filter(webhook__app__isnull=False, due_at__isnull=False)
    delete_in_batches(waiting.filter(created_at__lt=timezone.now() - GIVEN_UP_AFTER))
