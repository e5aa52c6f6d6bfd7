"""Stores the checkpoints of long matches. A sweep does it, so that no move has to."""

import logging
import time

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F

from cuttle_api.core.locks import background_transaction
from games.models import Checkpoint, Match
from games.models.match import ENTRIES_A_CHECKPOINT
from games.rules.referee import Act, replay
from games.transitions import ACT_COLUMNS, stored_starts

logger = logging.getLogger(__name__)

LONGEST_RUN_SECONDS = 0.25
"""After an upgrade every long match is due, and in embedded mode players share this process."""


def store_due_checkpoints() -> None:
    due = Match.objects.filter(version__gte=F("next_checkpoint")).order_by("-position_at")
    stop_at = time.monotonic() + LONGEST_RUN_SECONDS
    while time.monotonic() < stop_at and (match := due.defer("snapshot").first()):
        _store_checkpoints(match)


def rebuild_checkpoints(match: Match) -> None:
    with transaction.atomic():
        Match.objects.filter(id=match.id).update(next_checkpoint=ENTRIES_A_CHECKPOINT)
        match.checkpoints.all().delete()
    match.next_checkpoint = ENTRIES_A_CHECKPOINT
    if match.version >= match.next_checkpoint:
        _store_checkpoints(match)


def _store_checkpoints(match: Match) -> None:
    last = match.version - match.version % ENTRIES_A_CHECKPOINT
    try:
        checkpoints = _checkpoints_up_to(match, last)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # A damaged match goes without, or it would hold up every other.
        logger.exception("A match can't be replayed", extra={"match": str(match.id)})
        checkpoints = []
    unchanged = Match.objects.filter(id=match.id, next_checkpoint=match.next_checkpoint)
    with background_transaction():
        if unchanged.update(next_checkpoint=last + ENTRIES_A_CHECKPOINT):
            Checkpoint.objects.bulk_create(checkpoints, ignore_conflicts=True)


def _checkpoints_up_to(match: Match, last: int) -> list[Checkpoint]:
    start, standing = stored_starts({match: last})[match]
    entries = match.moves.filter(version__gt=start, version__lte=last).order_by("version")
    acts = [Act(*each) for each in entries.values_list(*ACT_COLUMNS)]
    if len(acts) != last - start:
        raise ValueError("Its log has a gap.")
    return [
        Checkpoint(match=match, version=version, snapshot=ruling.standing.dump(match.rules))
        for version, ruling in enumerate(replay(match.rules, standing, acts), start + 1)
        if version % ENTRIES_A_CHECKPOINT == 0
    ]
