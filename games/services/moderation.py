"""What staff can do to matches. An abort, an award and an annulment are log entries."""

from datetime import timedelta

from accounts.models import User
from cuttle_api.core import clock
from games.errors import MatchNotFinished, NothingToDo
from games.models import Match, Source, Status
from games.rules.referee import ABORT, ANNUL, AWARD, Act
from games.services.archive import mark_annulled
from games.services.log import append
from games.services.revisions import for_each_locked, save_revision
from games.services.seating import abort_waiting

STILL_ON_SHOW = timedelta(days=1)
MOST_PUSHED = 10


def abort(match: Match) -> None:
    if match.status == Status.WAITING:
        abort_waiting(match, "moderator")
    else:
        append(match, Act(ABORT, None), Source.STAFF)


def award(match: Match, seat: int) -> None:
    append(match, Act(AWARD, None, details={"seat": seat}), Source.STAFF)


def annul(match: Match) -> None:
    if match.status != Status.FINISHED:
        raise MatchNotFinished
    if match.annulled:
        raise NothingToDo("This result is already annulled.")
    match.annulled = True
    append(match, Act(ANNUL, None), Source.STAFF)
    mark_annulled(match)


def wake_bot(match: Match) -> None:
    if not match.bot_due_at:
        raise NothingToDo("No bot has a move to make.")
    match.bot_woken_at, match.bot_claimed_at = clock.now(), None
    save_revision(match, match.bot_woken_at)


def push_ended_matches_of(user: User) -> None:
    """A rename pushes only live matches, but rivals often stay on at one that has ended.

    It locks each in a transaction of its own, so call it with no lock held.
    """
    recent = Match.objects.filter(seats__user=user, ended_at__gt=clock.now() - STILL_ON_SHOW)
    latest = list(recent.order_by("-ended_at").values_list("id", flat=True)[:MOST_PUSHED])
    for_each_locked(
        Match.objects.filter(id__in=latest), lambda match: save_revision(match, clock.now())
    )
