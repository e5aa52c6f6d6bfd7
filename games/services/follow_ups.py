"""Stores and runs what is owed to the handlers of `hooks.after_match_ends`."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from celery import signature
from django.db import InterfaceError, OperationalError, transaction
from django.db.models import Q

from cuttle_api.core import clock
from cuttle_api.core.locks import background_transaction
from cuttle_api.core.queueing import enqueue
from games import hooks
from games.models import FollowUp, Match
from games.services.revisions import BATCH, lock_match

logger = logging.getLogger(__name__)

RETRY_AFTER = timedelta(minutes=1)


def create_follow_ups(match: Match, now: datetime) -> None:
    owed = [
        FollowUp(match_id=match.id, handler=name, created_at=now)
        for name, handler in hooks.end_handlers.items()
        if handler.applies_to(match)
    ]
    if owed:
        FollowUp.objects.bulk_create(owed)
    # Annulments come by the thousand, and a task for each would crowd out the other sweeps.
    if owed and not match.annulled:
        transaction.on_commit(lambda: enqueue(signature("games.sweep_follow_ups")))


def run_follow_ups(name: str) -> None:
    """One handler's, oldest first. Workers that do this together wait for each match in turn."""
    handler = hooks.end_handlers[name]
    read_match = lock_match if handler.locks_match else _unlocked_match
    is_due = Q(retry_at=None) | Q(retry_at__lte=clock.now())
    for follow_up in FollowUp.objects.filter(is_due, handler=name).order_by("created_at", "id")[
        :BATCH
    ]:
        row = FollowUp.objects.filter(id=follow_up.id)
        try:
            with background_transaction():
                if row.delete()[0]:
                    handler.run(read_match(follow_up.match_id))
        except hooks.TryLater:
            return
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One damaged match must not hold up those behind it.
            logger.exception(
                "The follow-up %s failed", name, extra={"match": str(follow_up.match_id)}
            )
            row.update(retry_at=clock.now() + RETRY_AFTER)


def _unlocked_match(match_id: UUID) -> Match:
    return Match.objects.get(id=match_id)
