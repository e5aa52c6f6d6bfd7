"""Every change to a match locks it, saves a new revision, and is announced after the commit."""

import logging
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F, QuerySet

from accounts.models import User
from cuttle_api.core import clock
from cuttle_api.core.locks import Lock, advisory_lock, background_transaction
from cuttle_api.core.prepared_rows import rows_of
from games.errors import NoSuchMatch, NotSeated
from games.models import Match, Seat
from games.models.loading import load_match
from games.selectors import LIVE, may_see, unarchived_matches_of
from games.signals import match_changed

logger = logging.getLogger(__name__)

BATCH = 500


def lock_match(match_id: UUID) -> Match:
    match = load_match(match_id, lock=True)
    if match is None:
        raise NoSuchMatch
    return match


def lock_own_match(match_id: UUID, user: User) -> tuple[Match, Seat]:
    match = lock_match(match_id)
    seat = match.seat_of(user)
    if seat is None:
        raise NotSeated if may_see(user, match) else NoSuchMatch
    return match, seat


def lock_deals_if_fast(match_id: UUID) -> None:
    """Fast matches are dealt one at a time, so that each can withdraw its players' pairings.

    Take it before any other lock.
    """
    match = Match.objects.filter(id=match_id).only("clock").first()
    if match and match.is_fast:
        advisory_lock(Lock.PAIRING)


def save_revision(match: Match, now: datetime, left: Sequence[UUID] = ()) -> None:
    """`left` are the users who have just given a seat back, and must still be told."""
    match.revision += 1
    match.updated_at = now
    save_without_revision(match)
    transaction.on_commit(lambda: match_changed.send_robust(Match, match=match, left=left))


def save_without_revision(match: Match) -> None:
    """For a change that no reader can see."""
    if changed := match.changed_columns():
        rows_of(Match).update(match, changed)
        match.note_as_stored()


def lock_live_seats(user: User) -> Iterator[tuple[Match, Seat]]:
    """In one order, so that two rivals who do this at once can't deadlock."""
    live = Seat.objects.filter(user=user, is_archived=False, match__status__in=LIVE)
    for match_id in list(live.order_by("match_id").values_list("match_id", flat=True)):
        match = lock_match(match_id)
        if not match.has_ended and (seat := match.seat_of(user)):
            yield match, seat


def for_each_locked(due: QuerySet[Match], act: Callable[[Match], None]) -> None:
    """For sweeps: each match in a transaction of its own, if it is still due once locked."""
    for match_id in list(due.values_list("id", flat=True)[:BATCH]):
        try:
            with background_transaction():
                match = lock_match(match_id)
                if due.filter(id=match_id).exists():
                    act(match)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One damaged match must not hold up those behind it.
            logger.exception("A sweep failed on a match", extra={"match": str(match_id)})


def bump_revisions_of(user: User) -> None:
    """Readers hold copies that show the user's old name. For old matches, see `shown_revision`."""
    now, recent = clock.now(), unarchived_matches_of(user)
    # Locked in one order, so that two rivals who rename at once can't deadlock.
    locked = recent.select_for_update(no_key=True).order_by("id").values_list("id", "status")
    for match_id in [match_id for match_id, status in locked if status in LIVE]:
        save_revision(lock_match(match_id), now)
    recent.exclude(status__in=LIVE).update(revision=F("revision") + 1)
