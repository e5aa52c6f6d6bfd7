from datetime import timedelta
from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from games.orders.services import carry_out_order, carry_out_overdue_orders


@shared_task(name="games.play_order")
def play_order(match_id: str) -> None:
    carry_out_order(UUID(match_id))


@shared_task(name="games.sweep_orders")
def sweep_orders() -> None:
    carry_out_overdue_orders(due_before=timezone.now() - timedelta(seconds=settings.SWEEP_SECONDS))
