"""The one way into the log. It never reads the history, so move 200 costs what move 5 does."""

from datetime import datetime

from django.utils import timezone

from accounts.rows import rows_of
from games.errors import MatchNotActive
from games.models import Match, Move, Source, Status
from games.rules.referee import Act, Standing, judge
from games.services.revisions import save_revision


def require_active(match: Match) -> None:
    if match.status == Status.WAITING:
        raise MatchNotActive("This match is still waiting for players.")
    if match.has_ended:
        raise MatchNotActive("This match is over.")


def append(match: Match, act: Act, source: Source) -> None:
    """Judge an act in a locked match, log it, and move the snapshot on."""
    require_active(match)
    now = timezone.now()
    ruling = judge(match.rules, match.standing, act)
    match.version += 1
    entry = Move(
        match_id=match.id,
        version=match.version,
        kind=act.kind,
        seat=act.seat,
        notation=act.move or "",
        text=ruling.text,
        events=[event._asdict() for event in ruling.events],
        source=source,
        at=now,
        seconds_taken=(now - (match.position_at or now)).total_seconds(),
    )
    rows_of(Move).insert([entry])
    if ruling.standing.state is not match.standing.state:
        match.position_version, match.position_at = match.version, now
    set_standing(match, ruling.standing, now)
    save_revision(match, now)


def set_standing(match: Match, standing: Standing, now: datetime) -> None:
    """Store a standing, and all that the match's columns repeat from it."""
    match.standing = standing
    match.snapshot = standing.dump(match.rules)
    to_act = match.rules.to_act(standing.state)
    match.turn_user_id = None if to_act is None else match.seat_list[to_act].user_id
    match.bot_due_at = match.bot_woken_at = None if bot_to_act(match) is None else now
    if outcome := match.rules.outcome(standing.state):
        match.status, match.end_reason, match.ended_at = Status.FINISHED, outcome.reason, now


def bot_to_act(match: Match) -> int | None:
    """The seat of a built-in bot that owes an answer to a draw offer, or else a move."""
    offer = match.standing.draw_offer
    for number in (*(offer.waiting_for if offer else ()), match.rules.to_act(match.standing.state)):
        if number is not None and match.seat_list[number].has_builtin_bot:
            return number
    return None
