from datetime import timedelta
from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from games.notifications import deliveries
from games.notifications.mail import send_mail_for
from games.notifications.webhooks import call_webhook_for
from games.ratings.services import apply_due_ratings
from games.services.deadlines import judge_deadlines
from games.services.orders import carry_out_order, carry_out_overdue_orders
from games.services.seating import expire_stale_offers
from games.services.vacations import end_due_vacations


@shared_task(name="games.play_order")
def play_order(match_id: str) -> None:
    carry_out_order(UUID(match_id))


@shared_task(name="games.sweep_clocks")
def sweep_clocks() -> None:
    carry_out_overdue_orders(due_before=timezone.now() - timedelta(seconds=settings.SWEEP_SECONDS))
    judge_deadlines()
    end_due_vacations()
    expire_stale_offers()


@shared_task(name="games.sweep_ratings")
def sweep_ratings() -> None:
    apply_due_ratings()


@shared_task(name="games.sweep_notices")
def sweep_notices() -> None:
    deliveries.make_out_deliveries()
    for delivery in deliveries.claim_due_deliveries():
        task = call_webhook if delivery.webhook_id else send_mail
        task.delay(str(delivery.id), delivery.attempts)


@shared_task(name="games.send_mail")
def send_mail(delivery_id: str, attempts: int) -> None:
    send_mail_for(UUID(delivery_id), attempts)


@shared_task(name="games.call_webhook")
def call_webhook(delivery_id: str, attempts: int) -> None:
    call_webhook_for(UUID(delivery_id), attempts)


@shared_task(name="games.tidy")
def tidy() -> None:
    deliveries.forget_old_deliveries()
