from datetime import timedelta
from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from bots.turns import take_turn
from games.services.wakeups import claim_overdue_bot_turns


@shared_task(name="bots.play_turn")
def play_turn(match_id: str, version: int) -> None:
    take_turn(UUID(match_id), version)


@shared_task(name="bots.sweep")
def sweep() -> None:
    """Queue again each turn whose task seems to have been lost."""
    woken_before = timezone.now() - timedelta(seconds=settings.BOT_PATIENCE_SECONDS)
    for match_id, version in claim_overdue_bot_turns(woken_before=woken_before):
        play_turn.delay(str(match_id), version)
