"""The one way into the log. It never reads the history, so move 200 costs what move 5 does."""

from datetime import datetime

from django.utils import timezone

from accounts.rows import rows_of
from games.errors import MatchNotActive
from games.models import Match, Move, NoticeKind, Seat, Source, Status
from games.rules.referee import ABORT, ANNUL, MOVE, Act, judge
from games.services import clocks, notices
from games.services.revisions import save_revision
from games.services.standings import set_standing


def require_active(match: Match) -> None:
    if match.status == Status.WAITING:
        raise MatchNotActive("This match is still waiting for players.")
    if match.has_ended:
        raise MatchNotActive("This match is over.")


def append(match: Match, act: Act, source: Source) -> None:
    """Judge an act in a locked match, log it, and move the snapshot and the clocks on."""
    if act.kind != ANNUL:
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
        details=act.details,
        text=ruling.text,
        events=[event._asdict() for event in ruling.events],
        source=source,
        at=now,
        seconds_taken=(now - (match.position_at or now)).total_seconds(),
    )
    rows_of(Move).insert([entry])

    is_new_position = ruling.standing.state is not match.standing.state
    if is_new_position:
        match.position_version, match.position_at = match.version, now
        # An order was given in time, so the wait for a worker is not its player's.
        clocks.stop_clock(match, match.order_due_at or now)
        if act.kind == MOVE and act.seat is not None:
            clocks.reward_move(match, act.seat)
    if act.kind != ANNUL:
        set_standing(match, ruling.standing, now)
    if is_new_position:
        clocks.start_clock(match, now)
        _finish_if_over(match, act, now)
    notices.tell(match, _news(match, act, source, is_new_position), now)
    save_revision(match, now)


def _finish_if_over(match: Match, act: Act, now: datetime) -> None:
    rules, state = match.rules, match.standing.state
    if (outcome := rules.outcome(state)) is None:
        return
    match.end_reason, match.ended_at = outcome.reason, now
    match.status = Status.ABORTED if act.kind == ABORT else Status.FINISHED
    if match.status == Status.FINISHED:
        stayed = rules.still_playing(state)
        first = stayed if outcome.draw else outcome.winners
        seats = range(match.seat_count)
        match.places = [1 if seat in first else 2 if seat in stayed else 3 for seat in seats]
        match.rating_due_at = now if match.rated else None


def _news(
    match: Match, act: Act, source: Source, is_new_position: bool
) -> list[tuple[Seat, NoticeKind]]:
    if is_new_position and match.has_ended:
        return notices.to_everyone(match, NoticeKind.MATCH_ENDED)
    news = dict(notices.to_everyone(match, NoticeKind.MATCH_CHANGED))
    if is_new_position:
        news.update(notices.to_whoever_must_act(match))
    # Whoever sent the act has its answer.
    sender = act.seat if source == Source.PLAYER else None
    return [(seat, kind) for seat, kind in news.items() if seat.number != sender]
