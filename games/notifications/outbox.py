"""From notices to deliveries, each retried with back-off until it arrives. One may arrive twice."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.services.locking import lock_user
from cuttle_api.core.locks import ROWS_A_TRANSACTION, background_transaction, delete_in_batches
from games.models import Delivery, Notice
from games.notifications.transports import TRANSPORTS
from games.notifications.transports.base import Result

MAX_CLAIMED = 500
MAX_IN_A_MESSAGE = 200
QUEUED_FOR = timedelta(seconds=20)
"""How long a task may wait in its queue before it is taken for lost."""
RETRY_AFTER_MINUTES = (0.25, 1, 5, 30, 120, 300, 600, 840, 1200, 1440)
KEPT_FOR = timedelta(days=30)


def create_deliveries() -> None:
    owed = Notice.objects.filter(owed_at__isnull=False).order_by("owed_at")
    while owed.exists():
        with background_transaction():
            notices = list(
                owed.select_for_update(skip_locked=True, no_key=True)[:ROWS_A_TRANSACTION]
            )
            for transport in TRANSPORTS.values():
                Delivery.objects.bulk_create(transport.deliveries_for(notices, timezone.now()))
            Notice.objects.filter(id__in=[each.id for each in notices]).update(owed_at=None)
        if len(notices) < ROWS_A_TRANSACTION:
            return


def claim_due_deliveries() -> list[Delivery]:
    now = timezone.now()
    names = [name for name, each in TRANSPORTS.items() if each.has_task_per_delivery]
    due = Delivery.objects.filter(due_at__lte=now, transport__in=names).order_by("due_at")
    if not due.exists():
        return []
    with transaction.atomic():
        locked = due.select_for_update(skip_locked=True, no_key=True)
        claimed = list(locked.only("transport", "attempts")[:MAX_CLAIMED])
        Delivery.objects.filter(id__in=[each.id for each in claimed]).update(
            due_at=now + QUEUED_FOR
        )
    return claimed


def attempt_delivery(delivery_id: UUID, attempts: int) -> None:
    """`attempts` is the count when the task was queued, so a copy of the task does nothing."""
    delivery = Delivery.objects.filter(id=delivery_id).select_related("user").first()
    if delivery is None:
        return
    transport = TRANSPORTS[delivery.transport]
    if (until := transport.paused_until(delivery)) and until > timezone.now():
        Delivery.objects.filter(id=delivery_id, due_at__lt=until).update(due_at=until)
        return
    with background_transaction():
        # Deliveries that share a message fall due together, and each has a task.
        lock_user(delivery.user)
        if not _begin_attempt([delivery], attempts):
            return
        waiting = transport.batched_with(delivery).filter(
            due_at__isnull=False, attempts__lte=attempts
        )
        others = list(waiting[:MAX_IN_A_MESSAGE])
        # Each keeps its own back-off.
        for count in {each.attempts for each in others}:
            _begin_attempt([each for each in others if each.attempts == count], count)
    batch = [delivery, *others]
    _record(transport.send(batch), Delivery.objects.filter(id__in=[each.id for each in batch]))


def _record(result: Result, batch: QuerySet[Delivery]) -> None:
    changes: dict[str, object] = {"last_result": result.text[:200]}
    if result.arrived or result.is_final:
        changes |= {"due_at": None, "sent_at": timezone.now() if result.arrived else None}
    batch.update(**changes)
    if result.retry_at:
        batch.filter(due_at__lt=result.retry_at).update(due_at=result.retry_at)


def _begin_attempt(deliveries: list[Delivery], attempts: int) -> bool:
    """The retry is scheduled first, in case this process dies."""
    waits = RETRY_AFTER_MINUTES[attempts:]
    retry_at = timezone.now() + timedelta(minutes=waits[0]) if waits else None
    waiting = Delivery.objects.filter(
        id__in=[each.id for each in deliveries], attempts__lte=attempts, due_at__isnull=False
    )
    return bool(waiting.update(attempts=attempts + 1, due_at=retry_at))


def delete_old_deliveries() -> None:
    delete_in_batches(
        Delivery.objects.filter(due_at=None, created_at__lt=timezone.now() - KEPT_FOR)
    )
