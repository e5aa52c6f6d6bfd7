"""Running out of time, being warned of it, and being given more."""

from datetime import datetime

from django.utils import timezone

from games.errors import NoClock, TooManyGifts
from games.models import Heartbeat, Match, NoticeKind, Source
from games.rules.referee import ABORT, MOVE, TIME_GIFT, TIMEOUT, Act
from games.services import clocks, notices
from games.services.log import append, require_active
from games.services.revisions import each_locked, save_privately

MOST_GIFTS = 100


def is_late(match: Match, moment: datetime) -> bool:
    # A standing order was given in time, however long a worker takes to carry it out.
    return bool(match.deadline and match.deadline <= moment and not match.order_due_at)


def time_out(match: Match) -> None:
    if match.rated or match.moves.filter(kind=MOVE, seat=match.to_act).exists():
        append(match, Act(TIMEOUT, match.to_act), Source.CLOCK)
    else:
        append(match, Act(ABORT, match.to_act), Source.CLOCK)


def judge_deadlines() -> None:
    """Only those that passed while a web process was alive: a later one may yet be put off."""
    for alive_at in Heartbeat.objects.values_list("at", flat=True):
        late = Match.objects.filter(deadline__lte=alive_at, order_due_at=None)
        each_locked(late.order_by("deadline"), time_out)
        near = Match.objects.filter(reminder_at__lte=alive_at)
        each_locked(near.order_by("reminder_at"), _remind)


def _remind(match: Match) -> None:
    match.reminder_at = None
    news = [(seat, NoticeKind.DEADLINE_NEAR) for seat, _ in notices.to_whoever_must_act(match)]
    notices.tell(match, news, timezone.now())
    save_privately(match)


def give_time(match: Match, seat: int, seconds: int, giver: int | None) -> None:
    """From a rival, or from staff if there is no giver."""
    require_active(match)
    is_playing = seat in match.rules.still_playing(match.standing.state)
    if not (match.clock and is_playing) or match.seat_list[seat].has_builtin_bot:
        raise NoClock
    if giver is not None and match.moves.filter(kind=TIME_GIFT, seat=giver).count() >= MOST_GIFTS:
        raise TooManyGifts(f"You can give time {MOST_GIFTS} times in a match.")
    clocks.add_time(match, seat, seconds, timezone.now())
    gift = Act(TIME_GIFT, giver, details={"seat": seat, "seconds": seconds})
    append(match, gift, Source.STAFF if giver is None else Source.PLAYER)
