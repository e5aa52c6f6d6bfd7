"""From a waiting match to a dealt one, or to none."""

import secrets
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.services.users import lock_user
from games.errors import AlreadySeated, MatchFull, MatchNotWaiting, NoSuchMatch
from games.models import Match, NoticeKind, Seat, SeatStatus, Status
from games.rules.shuffling import hash_seed, new_seed
from games.selectors import may_see, opening
from games.services import clocks, notices
from games.services.admission import admit, bring_belongings
from games.services.revisions import each_locked, lock_match, lock_own_match, save_revision
from games.services.standings import set_standing


@transaction.atomic
def join_match(*, match_id: UUID, user: User, invite_code: str = "") -> Match:
    # So that a vacation or new orders can't miss the match that their user is joining.
    user = lock_user(user)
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


def _save_seat(match: Match, seat: Seat) -> None:
    bring_belongings(seat, match)
    seat.save()
    deal_if_full(
        match, [(other, NoticeKind.MATCH_CHANGED) for other in match.seat_list if other != seat]
    )


def deal_if_full(match: Match, news_if_not: list[tuple[Seat, NoticeKind]]) -> None:
    """Save a change to the seats of a waiting match."""
    now, news = timezone.now(), news_if_not
    if all(seat.status == SeatStatus.TAKEN for seat in match.seat_list):
        match.status, match.started_at, match.position_at = Status.ACTIVE, now, now
        match.seed, match.expires_at = new_seed(), None
        match.seed_hash = hash_seed(match.seed)
        set_standing(match, opening(match), now)
        clocks.wind_clocks(match)
        clocks.start_clock(match, now)
        news = notices.to_everyone(match, NoticeKind.MATCH_STARTED)
        news += notices.to_whoever_must_act(match)
    notices.tell(match, news, now)
    save_revision(match, now)


@transaction.atomic
def leave_match(*, match_id: UUID, user: User) -> Match:
    match, seat = lock_own_match(match_id, user)
    if match.status != Status.WAITING:
        raise MatchNotWaiting
    back_out(match, seat)
    return match


def back_out(match: Match, seat: Seat) -> None:
    """Withdraw an offer or decline a challenge. Whoever only took a free seat gives it back."""
    if seat.offered_as in (SeatStatus.INVITE, SeatStatus.OPEN):
        seat.user, seat.status = None, seat.offered_as
        _save_seat(match, seat)
    else:
        abort_waiting(match, "withdrawn" if seat.user_id == match.creator_id else "declined")


def abort_waiting(match: Match, reason: str) -> None:
    now = timezone.now()
    match.status, match.end_reason = Status.ABORTED, reason
    match.ended_at, match.expires_at = now, None
    notices.tell(match, notices.to_everyone(match, NoticeKind.MATCH_ENDED), now)
    save_revision(match, now)


def expire_stale_offers() -> None:
    stale = Match.objects.filter(expires_at__lte=timezone.now()).order_by("expires_at")
    each_locked(stale, lambda match: abort_waiting(match, "expired"))


def _free_seat(match: Match, invited: bool) -> Seat:
    for status in (SeatStatus.INVITE, SeatStatus.OPEN) if invited else (SeatStatus.OPEN,):
        for seat in match.seat_list:
            if seat.status == status:
                return seat
    raise MatchFull
