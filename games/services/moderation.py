"""What staff can do to a locked match. Each is a log entry like any other, but for a wake-up."""

from django.utils import timezone

from games.errors import MatchNotFinished, NothingToDo
from games.models import Match, Source, Status
from games.rules.referee import ABORT, ANNUL, AWARD, Act
from games.services.log import append
from games.services.revisions import save_revision
from games.services.seating import abort_waiting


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
    match.annulled, match.rating_due_at = True, timezone.now() if match.rated else None
    append(match, Act(ANNUL, None), Source.STAFF)


def wake_bot(match: Match) -> None:
    if not match.bot_due_at:
        raise NothingToDo("No bot has a move to make.")
    match.bot_woken_at, match.bot_claimed_at = timezone.now(), None
    save_revision(match, match.bot_woken_at)
