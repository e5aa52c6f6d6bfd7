from typing import Any

from django.dispatch import receiver

from cuttle_api.core.queueing import enqueue
from games.models import Match
from games.orders.tasks import play_order
from games.signals import match_changed, order_due


@receiver([match_changed, order_due])
def queue_due_order(match: Match, **_: Any) -> None:
    if match.order_due_at:
        enqueue(play_order.s(str(match.id)))
