"""Appends to the move log. It never reads the history, so move 200 costs what move 5 does."""

from datetime import datetime

from cuttle_api.core import clock
from cuttle_api.core.prepared_rows import rows_of
from games.errors import MatchNotActive
from games.hooks import SeatEvent
from games.models import Match, Move, NoticeKind, Source, Status
from games.rules.referee import ABORT, ANNUL, DRAW_OFFER, MOVE, RESIGN, TIMEOUT, Act, judge
from games.services import clocks, events, plans
from games.services.follow_ups import create_follow_ups
from games.services.grace import mark_present
from games.services.revisions import save_revision
from games.services.snapshots import set_standing


def require_active(match: Match) -> None:
    if match.status == Status.WAITING:
        raise MatchNotActive("This match is still waiting for players.")
    if match.has_ended:
        raise MatchNotActive("This match is over.")


def append(match: Match, act: Act, source: Source) -> None:
    """Check an act against the rules, log it, and update the locked match's snapshot and clocks."""
    if act.kind != ANNUL:
        require_active(match)
    now = clock.now()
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
        seconds_taken=max(0, (now - (match.position_at or now)).total_seconds()),
    )
    rows_of(Move).insert([entry])
    if source == Source.PLAYER:
        mark_present(match, act.seat, now)

    is_new_position = ruling.standing.state is not match.standing.state
    if is_new_position:
        match.position_version, match.position_at = match.version, now
        # The wait for a worker, a thread or a lock is not the player's.
        clocks.stop_clock(match, match.order_due_at or clock.arrived_at())
        if act.kind == MOVE and act.seat is not None:
            clocks.add_increment(match, act.seat)
            plans.note_move(match, act.seat, entry.notation)
    if act.kind != ANNUL:
        set_standing(match, ruling.standing, now)
    if is_new_position:
        clocks.start_clock(match, now)
        _finish_if_over(match, act, now)
    if match.has_ended:
        create_follow_ups(match, now)
    events.emit(match, _seat_events(match, act, source, is_new_position), now)
    save_revision(match, now)


def _finish_if_over(match: Match, act: Act, now: datetime) -> None:
    rules, state = match.rules, match.standing.state
    if (outcome := rules.outcome(state)) is None:
        return
    match.end_reason, match.ended_at = outcome.reason, now
    match.status = Status.ABORTED if act.kind == ABORT else Status.FINISHED
    if match.status == Status.ABORTED:
        match.aborted_by = act.seat
    else:
        stayed = rules.still_playing(state)
        first = stayed if outcome.draw else outcome.winners
        if act.kind in (RESIGN, TIMEOUT) and act.seat is not None and len(set(rules.teams)) > 2:
            # The rules end the game without marking the last side to leave as out.
            stayed = tuple(seat for seat in stayed if rules.teams[seat] != rules.teams[act.seat])
        seats = range(match.seat_count)
        match.places = [1 if seat in first else 2 if seat in stayed else 3 for seat in seats]
        # They come with a later revision, so this move's answer needs no query for them.
        match.shown_rating_changes = {}


def _seat_events(match: Match, act: Act, source: Source, is_new_position: bool) -> list[SeatEvent]:
    if is_new_position and match.has_ended:
        return events.for_every_seat(match, NoticeKind.MATCH_ENDED)
    kinds = dict(events.for_every_seat(match, NoticeKind.MATCH_CHANGED))
    if is_new_position:
        kinds.update(events.for_seat_to_act(match))
    # Whoever sent the act learns of it from the response.
    sender = act.seat if source == Source.PLAYER else None
    found = [(seat, kind) for seat, kind in kinds.items() if seat.number != sender]
    offer = match.standing.draw_offer
    if offer and (act.kind, act.seat) == (DRAW_OFFER, offer.seat) and source != Source.ORDER:
        found += [(match.seat_list[seat], NoticeKind.DRAW_OFFER) for seat in offer.waiting_for]
    return found
