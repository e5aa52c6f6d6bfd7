"""Joining and leaving a waiting match, and the deal once it is full."""

import secrets
from datetime import datetime
from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from games.errors import AlreadySeated, MatchFull, MatchNotWaiting, NoSuchMatch, NotChallenged
from games.hooks import SeatEvent
from games.models import Match, NoticeKind, Rivals, Seat, SeatStatus, Status
from games.rules.shuffling import hash_seed, new_seed
from games.selectors import may_see, opening
from games.services import clocks, events
from games.services.admission import admit, copy_player_settings
from games.services.follow_ups import create_follow_ups
from games.services.revisions import (
    for_each_locked,
    lock_deals_if_fast,
    lock_match,
    lock_own_match,
    save_revision,
)
from games.services.snapshots import set_standing


@transaction.atomic
def join_match(*, match_id: UUID, user: User, invite_code: str = "") -> Match:
    lock_deals_if_fast(match_id)
    # So that a vacation or new orders can't miss the match that their user is joining.
    user = lock_active_user(user)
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
    admit(user, match, match.seat_list)
    seat.user, seat.status = user, SeatStatus.TAKEN
    _save_seat(match, seat)
    deal_if_full(match, _news_for_others(match, seat))


def _save_seat(match: Match, seat: Seat) -> None:
    copy_player_settings(seat, match)
    seat.save()


def _news_for_others(match: Match, seat: Seat) -> list[SeatEvent]:
    return [(other, NoticeKind.MATCH_CHANGED) for other in match.seat_list if other != seat]


def deal_if_full(match: Match, news_if_not: list[SeatEvent]) -> None:
    """Save a change to a waiting match's seats. If it is not dealt, emit `news_if_not`."""
    now, news = clock.now(), news_if_not
    if all(seat.status == SeatStatus.TAKEN for seat in match.seat_list):
        match.status, match.started_at, match.position_at = Status.ACTIVE, now, now
        match.seed, match.expires_at = new_seed(), None
        match.seed_hash = hash_seed(match.seed)
        _refresh_seats(match)
        set_standing(match, opening(match), now)
        clocks.set_initial_clocks(match)
        clocks.start_clock(match, now)
        news = events.for_every_seat(match, NoticeKind.MATCH_STARTED)
        news += events.for_seat_to_act(match)
    events.emit(match, news, now)
    save_revision(match, now)


def _refresh_seats(match: Match) -> None:
    """What they copied from their users may be two weeks old."""
    for seat in match.seat_list:
        copied = (seat.rating, seat.orders, seat.vacation_until)
        copy_player_settings(seat, match)
        if copied != (seat.rating, seat.orders, seat.vacation_until):
            seat.save()


@transaction.atomic
def leave_match(*, match_id: UUID, user: User) -> Match:
    match, seat = lock_own_match(match_id, user)
    if match.status != Status.WAITING:
        raise MatchNotWaiting
    back_out(match, seat)
    return match


@transaction.atomic
def decline_challenge(*, match_id: UUID, user: User, reason: str | None = None) -> Match:
    match, seat = lock_own_match(match_id, user)
    if match.end_reason == "declined" and match.aborted_by == seat.number:
        return match
    if match.status != Status.WAITING:
        raise MatchNotWaiting
    if seat.status != SeatStatus.CHALLENGE:
        raise NotChallenged
    match.decline_reason = reason or ""
    back_out(match, seat)
    return match


def back_out(match: Match, seat: Seat) -> None:
    """Withdraw an offer or decline a challenge. Whoever only took a free seat gives it back."""
    if seat.offered_as in (SeatStatus.INVITE, SeatStatus.OPEN):
        left, now = [seat.user_id] if seat.user_id else [], clock.now()
        seat.user, seat.status, seat.by_pairing = None, seat.offered_as, False
        seat.rivals = Rivals.ANYONE
        _save_seat(match, seat)
        events.emit(match, _news_for_others(match, seat), now)
        save_revision(match, now, left)
    else:
        match.aborted_by = seat.number
        abort_waiting(match, "withdrawn" if seat.user_id == match.creator_id else "declined")


def abort_waiting(match: Match, reason: str) -> None:
    now = clock.now()
    match.status, match.end_reason = Status.ABORTED, reason
    match.ended_at, match.expires_at = now, None
    create_follow_ups(match, now)
    events.emit(match, events.for_every_seat(match, NoticeKind.MATCH_ENDED), now)
    save_revision(match, now)


def expire_stale_offers(until: datetime | None = None) -> None:
    stale = Match.objects.filter(expires_at__lte=until or clock.now()).order_by("expires_at")
    for_each_locked(stale, lambda match: abort_waiting(match, "expired"))


def _free_seat(match: Match, invited: bool) -> Seat:
    for status in (SeatStatus.INVITE, SeatStatus.OPEN) if invited else (SeatStatus.OPEN,):
        for seat in match.seat_list:
            if seat.status == status:
                return seat
    raise MatchFull
