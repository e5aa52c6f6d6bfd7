"""Every change to a match locks it, saves a new revision, and is announced after the commit."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import User
from accounts.rows import rows_of
from games.errors import NoSuchMatch, NotSeated
from games.models import Match, Seat
from games.models.loading import load_match
from games.selectors import LIVE, matches_of, may_see
from games.signals import match_changed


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


def save_revision(match: Match, now: datetime) -> None:
    match.revision += 1
    match.updated_at = now
    rows_of(Match).update(match, match.changed_columns())
    match.note_as_stored()
    transaction.on_commit(lambda: match_changed.send_robust(Match, match=match))


def revise_matches_of(user: User) -> None:
    """Readers hold copies that show the user's old name."""
    now = timezone.now()
    # Locked in one order, so that two rivals who rename at once can't deadlock.
    locked = (
        matches_of(user).select_for_update(no_key=True).order_by("id").values_list("id", "status")
    )
    for match_id in [match_id for match_id, status in locked if status in LIVE]:
        save_revision(lock_match(match_id), now)
    matches_of(user).exclude(status__in=LIVE).update(revision=F("revision") + 1)
