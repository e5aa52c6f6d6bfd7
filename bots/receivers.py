from typing import Any

from django.apps import apps
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from accounts.queueing import enqueue
from bots.roster import create_bot_users
from bots.tasks import play_turn
from games.models import Match
from games.signals import match_changed

post_migrate.connect(create_bot_users, sender=apps.get_app_config("accounts"))


@receiver(match_changed)
def wake_bot(match: Match, **_: Any) -> None:
    if match.bot_due_at:
        enqueue(play_turn.s())
