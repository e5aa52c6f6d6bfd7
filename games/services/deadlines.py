"""Running out of time, being warned of it, and being given more."""

from datetime import datetime

from cuttle_api.core import clock
from games.errors import NoClock, TooManyGifts, TournamentMatch
from games.models import Match, NoticeKind, Source
from games.rules.referee import ABORT, TIME_GIFT, TIMEOUT, Act
from games.selectors import has_moved
from games.services import clocks, events
from games.services.log import append, require_active
from games.services.revisions import for_each_locked, save_without_revision

MAX_GIFTS = 100


def is_late(match: Match, moment: datetime) -> bool:
    # An order or a plan was given in time, however long a worker takes to carry it out.
    return bool(match.deadline and match.deadline <= moment and not match.order_due_at)


def time_out(match: Match) -> None:
    # An organiser chooses when a tournament starts, and must not profit from who is away then.
    counts_anyway = match.rated and not match.tournament_id
    if counts_anyway or has_moved(match, match.to_act):
        append(match, Act(TIMEOUT, match.to_act), Source.CLOCK)
    else:
        append(match, Act(ABORT, match.to_act), Source.CLOCK)


def enforce_deadlines(until: datetime) -> None:
    late = Match.objects.filter(deadline__lte=until, order_due_at=None)
    for_each_locked(late.order_by("deadline"), time_out)
    near = Match.objects.filter(reminder_at__lte=until)
    for_each_locked(near.order_by("reminder_at"), _remind)


def _remind(match: Match) -> None:
    match.reminder_at = None
    events.emit(match, events.for_seat_to_act(match, NoticeKind.DEADLINE_NEAR), clock.now())
    save_without_revision(match)


def give_time(
    match: Match, seat: int, seconds: int, giver: int | None, source: Source = Source.STAFF
) -> None:
    """From a rival, or from `source` if there is no giver."""
    require_active(match)
    if giver is not None and match.tournament_id:
        raise TournamentMatch
    is_playing = seat in match.rules.still_playing(match.standing.state)
    if not (match.clock and is_playing) or match.seat_list[seat].has_builtin_bot:
        raise NoClock
    if giver is not None and match.moves.filter(kind=TIME_GIFT, seat=giver).count() >= MAX_GIFTS:
        raise TooManyGifts(f"You can give time {MAX_GIFTS} times in a match.")
    clocks.add_time(match, seat, seconds, clock.now())
    signed = {"by_tournament": 1} if source == Source.TOURNAMENT else {}
    gift = Act(TIME_GIFT, giver, details={"seat": seat, "seconds": seconds, **signed})
    append(match, gift, source if giver is None else Source.PLAYER)
