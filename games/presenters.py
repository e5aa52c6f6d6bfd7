"""The one place where a match is filtered for its reader: for REST, sockets and polls alike."""

from django.utils import timezone

from accounts.api.fields import timestamp
from accounts.api.presenters import present_user
from games.models import Match, Move, Seat, Status
from games.rules.referee import Standing
from games.rules.values import Event, Json
from games.selectors import Reader, standing_at

_NOBODY = {"user_id": None, "username": None, "name": None, "kind": None}
_STILL_BEING_PLAYED = {
    "status": Status.ACTIVE,
    "abort_reason": None,
    "rematch_id": None,
    "ended_at": None,
}


def present_match(match: Match, reader: Reader) -> Json:
    you = reader.seat_in(match)
    invite_code = match.invite_code if _is_host(match, reader) else None
    return {
        **present_terms(match),
        "seed_hash": match.seed_hash or None,
        "version": match.version,
        "revision": match.revision,
        "you": you,
        **_position(match, match.standing if match.is_dealt else None, you),
        "deadline": timestamp(match.deadline),
        "abort_reason": match.end_reason if match.status == Status.ABORTED else None,
        "rematch_id": match.rematch_id and str(match.rematch_id),
        "invite_code": invite_code,
        "invite_url": invite_code and f"{reader.site}/invite/{invite_code}",
        "started_at": timestamp(match.started_at),
        "ended_at": timestamp(match.ended_at),
    }


def present_terms(match: Match) -> Json:
    """What someone may know before they agree to play."""
    return {
        "id": str(match.id),
        "game": match.rules.game,
        "ruleset": match.ruleset,
        "ruleset_version": match.ruleset_version,
        "options": match.options,
        "rated": match.rated,
        "custom_deal": match.arranged_deck is not None,
        "clock": match.clock,
        "visibility": match.visibility,
        "status": match.status,
        "creator_id": str(match.creator_id),
        "seats": [_seat(match, seat) for seat in match.seat_list],
        "created_at": timestamp(match.created_at),
        "expires_at": timestamp(match.expires_at),
    }


def present_past(match: Match, reader: Reader, version: int) -> Json:
    present = present_match(match, reader)
    if version == match.version:
        return present
    position = _position(match, standing_at(match, version), present["you"])
    return {
        **present,
        **position,
        "version": version,
        "seats": [{**seat, "time_left": None} for seat in present["seats"]],
        "deadline": None,
        **(_STILL_BEING_PLAYED if position["to_act"] else {}),
    }


def present_entry(entry: Move, you: int | None) -> Json:
    return entry_with(entry, [Event(**event).seen_by(you) for event in entry.events])


def entry_with(entry: Move, events: list[Json]) -> Json:
    return {
        "version": entry.version,
        "kind": entry.kind,
        "seat": entry.seat,
        "move": entry.notation or None,
        "details": entry.details,
        "text": entry.text,
        "events": events,
        "at": timestamp(entry.at),
    }


def etag_of(match: Match, reader: Reader) -> str:
    you = reader.seat_in(match)
    role = "spectator" if you is None else f"seat{you}"
    return f'"{match.revision}-{role}{"-host" if _is_host(match, reader) else ""}"'


def present_result(match: Match, standing: Standing) -> Json | None:
    outcome = match.rules.outcome(standing.state)
    if outcome is None or match.status == Status.ABORTED:
        return None
    return {**outcome.dump(), "annulled": match.annulled}


def _is_host(match: Match, reader: Reader) -> bool:
    return reader.may_play and reader.user is not None and reader.user.id == match.creator_id


def present_seat(seat: Seat) -> Json:
    return {
        "seat": seat.number,
        **(present_user(seat.user) if seat.user else _NOBODY),
        "status": seat.status,
        "team": seat.team,
        "rating": seat.rating,
        "time_left": None,
        "vacation_until": None,
    }


def _seat(match: Match, seat: Seat) -> Json:
    away_until = None if match.has_ended else timestamp(seat.vacation_until)
    return {
        **present_seat(seat),
        "time_left": _time_left(match, seat),
        "vacation_until": away_until,
    }


def _time_left(match: Match, seat: Seat) -> float | None:
    if not match.banks or seat.has_builtin_bot:
        return None
    if match.deadline and match.turn_user_id == seat.user_id:
        return max(0, round((match.deadline - timezone.now()).total_seconds(), 3))
    return float(match.banks[seat.number])


def _position(match: Match, standing: Standing | None, you: int | None) -> Json:
    if standing is None:
        return {"to_act": [], "draw_offer": None, "result": None, "legal_moves": [], "state": None}
    rules, state = match.rules, standing.state
    to_act = rules.to_act(state)
    moves = rules.legal_moves(state) if you is not None and you == to_act else []
    return {
        "to_act": [] if to_act is None else [to_act],
        "draw_offer": standing.draw_offer and standing.draw_offer.dump(),
        "result": present_result(match, standing),
        "legal_moves": [
            {
                "move": str(move),
                "kind": move.kind,
                "cards": list(move.cards),
                "target": move.target,
                "text": rules.describe(state, move),
            }
            for move in moves
        ],
        "state": rules.view(state, you),
    }
