from uuid import UUID

from celery import current_app, shared_task
from django.conf import settings
from django.utils import timezone

from cuttle_api.core.locks import delete_in_batches
from games.models import Viewer
from games.notifications import app_calls, outbox
from games.notifications.feed import delete_notices_before
from games.notifications.transports import TRANSPORTS


@shared_task(name="games.sweep_notices")
def sweep_notices() -> None:
    outbox.create_deliveries()
    for delivery in outbox.claim_due_deliveries():
        task = current_app.tasks[TRANSPORTS[delivery.transport].task]
        task.delay(str(delivery.id), delivery.attempts)
    for webhook_id in app_calls.due_webhook_ids():
        call_app_webhook.delay(str(webhook_id))


@shared_task(name="games.send_mail")
def send_mail(delivery_id: str, attempts: int) -> None:
    outbox.attempt_delivery(UUID(delivery_id), attempts)


@shared_task(name="games.call_webhook")
def call_webhook(delivery_id: str, attempts: int) -> None:
    outbox.attempt_delivery(UUID(delivery_id), attempts)


@shared_task(name="games.call_app_webhook")
def call_app_webhook(webhook_id: str) -> None:
    app_calls.take_turn(UUID(webhook_id))


@shared_task(name="games.send_push")
def send_push(delivery_id: str, attempts: int) -> None:
    outbox.attempt_delivery(UUID(delivery_id), attempts)


@shared_task(name="games.tidy")
def delete_old_rows() -> None:
    outbox.delete_old_deliveries()
    app_calls.delete_stale_deliveries()
    delete_in_batches(Viewer.objects.filter(until__lt=timezone.now()))
    if settings.KEEP_FEED_FOR:
        delete_notices_before(timezone.now() - settings.KEEP_FEED_FOR)
