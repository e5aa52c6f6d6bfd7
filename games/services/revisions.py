"""Every change to a match locks it, saves a new revision, and is announced after the commit."""

from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from accounts.models import User
from games.errors import NoSuchMatch, NotSeated
from games.models import Match, Seat
from games.selectors import LIVE, matches_of, may_see
from games.signals import match_changed


def lock_match(match_id: UUID) -> Match:
    try:
        return Match.objects.select_for_update().get(id=match_id)
    except Match.DoesNotExist:
        raise NoSuchMatch from None


def lock_own_match(match_id: UUID, user: User) -> tuple[Match, Seat]:
    match = lock_match(match_id)
    seat = match.seat_of(user)
    if seat is None:
        raise NotSeated if may_see(user, match) else NoSuchMatch
    return match, seat


def save_revision(match: Match, now: datetime) -> None:
    match.revision += 1
    match.updated_at = now
    match.save(force_update=True)
    transaction.on_commit(lambda: match_changed.send_robust(Match, match=match))


def revise_matches_of(user: User) -> None:
    """Readers hold copies that show the user's old name."""
    now = timezone.now()
    # Locked in one order, so that two rivals who rename at once can't deadlock.
    locked = matches_of(user).select_for_update().order_by("id").values_list("id", "status")
    for match_id in [match_id for match_id, status in locked if status in LIVE]:
        save_revision(lock_match(match_id), now)
    matches_of(user).exclude(status__in=LIVE).update(revision=F("revision") + 1)
