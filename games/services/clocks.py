"""The clocks of a locked match. A running one is stored as `deadline`, the rest in `banks`."""

from datetime import datetime, timedelta

from games.models import Match
from games.models.match import allotment_of

LONGEST_WARNING = 24 * 3600


def set_initial_clocks(match: Match) -> None:
    if clock := match.enforced_clock:
        match.banks = [allotment_of(clock)] * match.seat_count


def stop_clock(match: Match, now: datetime) -> None:
    if match.deadline and match.to_act is not None:
        left = (match.deadline - now).total_seconds()
        _set_bank(match, match.to_act, max(0, min(left, match.banks[match.to_act])))
        match.deadline = match.reminder_at = match.clock_started_at = None


def start_clock(match: Match, now: datetime) -> None:
    """For whoever must act, unless that is a built-in bot or someone on vacation."""
    if not match.enforced_clock or match.to_act is None:
        return
    seat = match.seat_list[match.to_act]
    if not (seat.has_builtin_bot or match.is_paused_for(seat)):
        left, start = match.banks[seat.number], max(now, match.grace_until or now)
        match.clock_started_at, match.deadline = start, start + timedelta(seconds=left)
        match.reminder_at = match.deadline - timedelta(seconds=min(left / 4, LONGEST_WARNING))


def add_increment(match: Match, seat: int) -> None:
    if clock := match.enforced_clock:
        _set_bank(match, seat, clock.get("per_move") or match.banks[seat] + clock["increment"])


def add_time(match: Match, seat: int, seconds: float, now: datetime) -> None:
    is_running = seat == match.to_act
    if is_running:
        stop_clock(match, now)
    _set_bank(match, seat, match.banks[seat] + seconds)
    if is_running:
        start_clock(match, now)


def _set_bank(match: Match, seat: int, seconds: float) -> None:
    match.banks = [*match.banks[:seat], round(seconds, 3), *match.banks[seat + 1 :]]
