"""Annuls all of a player's rated wins, a few at a time, so that play goes on meanwhile.

Each win that waits is a `FollowUp` row. No rebuild starts while one of its rule set waits, so
the ratings are computed again once.
"""

import logging
import time
from collections.abc import Collection
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet

from accounts.models import User
from cuttle_api.core import clock
from cuttle_api.core.locks import background_transaction
from games.history import History, Outcome, outcome_of
from games.models import FollowUp, Status
from games.selectors import with_seats
from games.services.moderation import annul
from games.services.revisions import lock_match

logger = logging.getLogger(__name__)

FOLLOW_UP = "annul"
FIRST_SECONDS = 0.3
"""For whoever asks, so that a few wins are annulled by the time that they are answered."""


def rated_wins_of(player: User) -> set[UUID]:
    """Those that still count, including any that wait to be annulled."""
    history = History(player=player, reader=player, rated=True, status=Status.FINISHED)
    wins = {
        match.id
        for match in with_seats(history.unarchived())
        if outcome_of(match, match.seat_of(player)) == Outcome.WON
    }
    for entries in history.archived():
        wins.update(entries.filter(outcome=Outcome.WON).values_list("match", flat=True))
    return wins


def due_annulments() -> QuerySet[FollowUp]:
    return FollowUp.objects.filter(handler=FOLLOW_UP)


def queue_annulments(match_ids: Collection[UUID]) -> None:
    now = clock.now()
    FollowUp.objects.bulk_create(
        FollowUp(match_id=each, handler=FOLLOW_UP, created_at=now) for each in match_ids
    )
    transaction.on_commit(lambda: advance_annulments(FIRST_SECONDS), robust=True)


def advance_annulments(seconds: float) -> None:
    stop_at, due = time.monotonic() + seconds, due_annulments().order_by("created_at")
    while time.monotonic() < stop_at and (follow_up := due.first()):
        row = FollowUp.objects.filter(id=follow_up.id)
        try:
            with background_transaction():
                if row.delete()[0] and not (match := lock_match(follow_up.match_id)).annulled:
                    annul(match)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One damaged match must not hold up the rest, or the ratings. It stays a win.
            logger.exception("An annulment failed", extra={"match": str(follow_up.match_id)})
            row.delete()
