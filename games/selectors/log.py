"""A match's log, and the positions that it leads to."""

from collections import deque

from django.db.models import (
    QuerySet,
)

from games.models import (
    Match,
    Move,
    Source,
)
from games.rules.referee import MOVE, TIMEOUT, Standing, replay


def entries_after(match: Match, version: int) -> QuerySet[Move]:
    """Up to the match as it was read, though the log may have grown since."""
    return match.moves.filter(version__gt=version, version__lte=match.version).order_by("version")


def first_move_after(match: Match, version: int) -> Move | None:
    return entries_after(match, version).filter(kind=MOVE).first()


def has_moved(match: Match, seat: int | None) -> bool:
    """A standing order answers for someone who may never have seen the match."""
    return match.moves.filter(kind=MOVE, seat=seat).exclude(source=Source.ORDER).exists()


def no_show_in(match: Match) -> int | None:
    """The seat that ended the match by running out of time without having moved."""
    if match.end_reason == "no_first_move":
        return match.aborted_by
    if match.end_reason != "timeout":
        return None
    late = match.moves.filter(kind=TIMEOUT).latest("version").seat
    return None if has_moved(match, late) else late


def opening(match: Match) -> Standing:
    """The position after the deal."""
    order = match.arranged_deck and tuple(match.arranged_deck)
    return Standing(match.rules.start(match.seed, order))


def standing_at(match: Match, version: int) -> Standing:
    """Replayed from the deal. `transitions.recall_standing` is quicker."""
    dealt = opening(match)
    acts = (entry.act for entry in entries_after(match, 0).defer("events")[:version])
    last = deque(replay(match.rules, dealt, acts), maxlen=1)
    return last[0].standing if last else dealt
