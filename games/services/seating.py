"""From a waiting match to a dealt one, or to none."""

import secrets
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from games.errors import AlreadySeated, MatchFull, MatchNotWaiting, NoSuchMatch
from games.models import Match, Seat, SeatStatus, Status
from games.rules.shuffling import hash_seed, new_seed
from games.selectors import may_see, opening
from games.services.log import set_standing
from games.services.revisions import lock_match, lock_own_match, save_revision


@transaction.atomic
def join_match(*, match_id: UUID, user: User, invite_code: str = "") -> Match:
    match = lock_match(match_id)
    own_seat = match.seat_of(user)
    invited = bool(match.invite_code) and secrets.compare_digest(
        invite_code.encode(), (match.invite_code or "").encode()
    )
    # Whoever loses the race for an open seat is told so, though the match is private by now.
    was_open = any(seat.offered_as == SeatStatus.OPEN for seat in match.seat_list)
    if not (invited or was_open or may_see(user, match)):
        raise NoSuchMatch
    if match.status == Status.ABORTED:
        raise MatchNotWaiting("This match was called off.")
    if own_seat and own_seat.status == SeatStatus.TAKEN:
        if user.id == match.creator_id:
            raise AlreadySeated
        return match
    take_seat(match, own_seat or _free_seat(match, invited), user)
    return match


def take_seat(match: Match, seat: Seat, user: User) -> None:
    seat.user, seat.status = user, SeatStatus.TAKEN
    seat.save()
    deal_if_full(match, timezone.now())


def deal_if_full(match: Match, now: datetime) -> None:
    """Save a change to the seats of a waiting match."""
    if all(seat.status == SeatStatus.TAKEN for seat in match.seat_list):
        match.status, match.started_at, match.position_at = Status.ACTIVE, now, now
        match.seed = new_seed()
        match.seed_hash = hash_seed(match.seed)
        set_standing(match, opening(match), now)
    save_revision(match, now)


@transaction.atomic
def call_off(*, match_id: UUID, user: User) -> Match:
    """Withdraw an offer or decline a challenge. Whoever only took a free seat gives it back."""
    match, seat = lock_own_match(match_id, user)
    if match.status != Status.WAITING:
        raise MatchNotWaiting
    if seat.offered_as in (SeatStatus.INVITE, SeatStatus.OPEN):
        seat.user, seat.status = None, seat.offered_as
        seat.save()
        save_revision(match, timezone.now())
    else:
        abort_waiting(match, "withdrawn" if user.id == match.creator_id else "declined")
    return match


def abort_waiting(match: Match, reason: str) -> None:
    now = timezone.now()
    match.status, match.end_reason, match.ended_at = Status.ABORTED, reason, now
    save_revision(match, now)


def _free_seat(match: Match, invited: bool) -> Seat:
    for status in (SeatStatus.INVITE, SeatStatus.OPEN) if invited else (SeatStatus.OPEN,):
        for seat in match.seat_list:
            if seat.status == status:
                return seat
    raise MatchFull
