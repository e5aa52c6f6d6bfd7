"""What staff can do to a locked match. All but waking a bot are log entries."""

from cuttle_api.core import clock
from games.errors import MatchNotFinished, NothingToDo
from games.models import Match, Source, Status
from games.rules.referee import ABORT, ANNUL, AWARD, Act
from games.services.archive import mark_annulled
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
    match.annulled = True
    append(match, Act(ANNUL, None), Source.STAFF)
    mark_annulled(match)


def wake_bot(match: Match) -> None:
    if not match.bot_due_at:
        raise NothingToDo("No bot has a move to make.")
    match.bot_woken_at, match.bot_claimed_at = clock.now(), None
    save_revision(match, match.bot_woken_at)
