from datetime import datetime, timedelta
from typing import Any

from celery.signals import worker_shutting_down
from django.apps import apps
from django.db.models.signals import post_migrate, post_save
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted
from bots import leases
from bots.fair_play.screening import needs_screening, queue_match
from bots.models import ScreeningPause
from bots.roster import create_bot_users
from bots.tasks import play_turn
from bots.trials import drop_outdated_trial
from cuttle_api.core.queueing import enqueue
from games.hooks import after_match_ends, clock_set_back
from games.models import Match, OwnDeck
from games.services.downtime import shift
from games.signals import match_changed

post_migrate.connect(create_bot_users, sender=apps.get_app_config("accounts"))
after_match_ends("fair_play", when=needs_screening)(queue_match)


@receiver(match_changed)
def wake_bot(match: Match, **_: Any) -> None:
    if match.bot_due_at:
        enqueue(play_turn.s())


@receiver(post_save, sender=OwnDeck)
def follow_deck(instance: OwnDeck, **_: Any) -> None:
    drop_outdated_trial(instance)


@receiver(account_deleted)
def forget_player(user: User, **_: Any) -> None:
    user.puzzle_results.all().delete()
    user.screenings.all().delete()


@receiver(clock_set_back)
def bring_leases_forward(delta: timedelta, now: datetime, **_: Any) -> None:
    for model in leases.LEASED:
        shift(model.objects.filter(due_at__gt=now), delta, "due_at")
    shift(ScreeningPause.objects.filter(until__gt=now), delta, "until")


@worker_shutting_down.connect
def interrupt_leased_work(**_: Any) -> None:
    leases.stopping.set()
