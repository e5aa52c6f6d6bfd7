"""Calls an app's webhook with one delivery at a time, under a lease.

An app can be owed thousands at once. With a task for each, one slow address would take every
worker. This way it takes one.
"""

import time
from datetime import timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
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


def _unleased() -> QuerySet[Webhook]:
    is_free = Q(leased_until=None) | Q(leased_until__lte=timezone.now())
    return Webhook.objects.filter(is_free, app__isnull=False)


def due_webhook_ids() -> list[UUID]:
    due = Delivery.objects.filter(webhook=OuterRef("id"), due_at__lte=timezone.now())
    return list(_unleased().filter(Exists(due)).values_list("id", flat=True))


def take_turn(webhook_id: UUID) -> None:
    """Each sweep queues it until one starts, and a copy that finds the lease taken does nothing."""
    lease = timezone.now() + LEASE
    if not _unleased().filter(id=webhook_id).update(leased_until=lease):
        return
    waiting = Delivery.objects.filter(webhook=webhook_id).order_by("due_at")
    stop_at = time.monotonic() + TURN_SECONDS
    try:
        while delivery := waiting.filter(due_at__lte=timezone.now()).first():
            outbox.attempt_delivery(delivery.id, delivery.attempts)
            if time.monotonic() >= stop_at:
                break
    finally:
        Webhook.objects.filter(id=webhook_id, leased_until=lease).update(leased_until=None)


def delete_stale_deliveries() -> None:
    """An address that answers, but too slowly to keep up, would have a backlog without end."""
    waiting = Delivery.objects.filter(webhook__app__isnull=False, due_at__isnull=False)
    delete_in_batches(waiting.filter(created_at__lt=timezone.now() - GIVEN_UP_AFTER))
