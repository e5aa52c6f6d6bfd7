"""A fast match that nobody asked for waits a little for its players, with no clock running."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db import transaction

from cuttle_api.core import clock
from games.models import Match, Seat
from games.selectors import Reader
from games.services import clocks
from games.services.revisions import lock_match, save_revision

LONGEST_GRACE = timedelta(seconds=60)


def allow_grace(match: Match, seats: list[Seat], length: timedelta) -> None:
    """Before the deal."""
    assert length <= LONGEST_GRACE
    awaited = [number for number, seat in enumerate(seats) if not seat.has_builtin_bot]
    if awaited and match.is_fast:
        match.grace_until, match.awaited_seats = clock.now() + length, awaited


def mark_present(match: Match, seat: int | None, now: datetime) -> bool:
    """True if the locked match was waiting for that seat."""
    if seat not in match.absent_seats:
        return False
    was_in_grace = match.is_in_grace(now)
    match.awaited_seats = [each for each in match.absent_seats if each != seat]
    if was_in_grace and not match.awaited_seats:
        clocks.stop_clock(match, now)
        match.grace_until = None
        clocks.start_clock(match, now)
    return True


def come_to_table(match: Match, reader: Reader) -> Match:
    """The reader is looking at the match. Returns it as it then stands."""
    seat = reader.seat_in(match)
    return _arrive(match.id, seat) if seat in match.absent_seats else match


@transaction.atomic
def _arrive(match_id: UUID, seat: int | None) -> Match:
    match, now = lock_match(match_id), clock.now()
    if mark_present(match, seat, now):
        save_revision(match, now)
    return match
