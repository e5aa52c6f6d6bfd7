from datetime import datetime, timedelta
from typing import Any

from celery.signals import worker_shutting_down
from django.apps import apps
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from bots import analysis
from bots.models import Analysis
from bots.roster import create_bot_users
from bots.tasks import play_turn
from cuttle_api.core.queueing import enqueue
from games.hooks import clock_set_back
from games.models import Match
from games.services.downtime import shift
from games.signals import match_changed

post_migrate.connect(create_bot_users, sender=apps.get_app_config("accounts"))


@receiver(match_changed)
def wake_bot(match: Match, **_: Any) -> None:
    if match.bot_due_at:
        enqueue(play_turn.s())


@receiver(clock_set_back)
def bring_analyses_forward(delta: timedelta, now: datetime, **_: Any) -> None:
    shift(Analysis.objects.filter(due_at__gt=now), delta, "due_at")


@worker_shutting_down.connect
def interrupt_analysis(**_: Any) -> None:
    analysis.stopping.set()
