"""The one place where a match is filtered for its reader: for REST, sockets and polls alike."""

from collections.abc import Sequence

from django.utils import timezone

from accounts.api.presenters import present_user
from cuttle_api.core.fields import timestamp
from games.labels import labels_of, names_for
from games.models import Match, Message, Move, Seat, Status
from games.models.match import DECLINE_REASONS
from games.rules.guides import guide
from games.rules.handicaps import handicap_summary
from games.rules.interface import AnyRules
from games.rules.referee import Act, Standing
from games.rules.summaries import entry_summary, result_summary
from games.rules.values import Event, Json
from games.rules.words import Names, Transition
from games.scores import present_rematch_score, present_series
from games.selectors import Reader
from games.transitions import last_transitions, recall_standing, transitions_of

_NO_USER = {"user_id": None, "username": None, "name": None, "kind": None}
_STILL_BEING_PLAYED = {
    "status": Status.ACTIVE,
    "abort_reason": None,
    "abort_summary": None,
    "rematch_id": None,
    "ended_at": None,
}


def present_match(match: Match, reader: Reader) -> Json:
    you, terms = reader.seat_in(match), present_terms(match)
    names = _names_in(terms, you)
    invite_code = match.invite_code if _is_host(match, reader) else None
    return {
        **terms,
        "seats": _with_rating_changes(match, terms["seats"]),
        "seed_hash": match.seed_hash or None,
        "version": match.version,
        "revision": match.shown_revision,
        "you": you,
        **_position(match, match.standing if match.is_dealt else None, names),
        "deadline": timestamp(match.deadline),
        "abort_reason": match.end_reason if match.status == Status.ABORTED else None,
        "abort_summary": abort_summary(match, names) if match.status == Status.ABORTED else None,
        "decline_reason": match.decline_reason or None,
        "rematch_id": match.rematch_id and str(match.rematch_id),
        "rematch_score": present_rematch_score(match, names),
        "series": present_series(match, names),
        "grace": _grace(match),
        "absent_seats": match.absent_seats,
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
        "deck_name": match.rules.deck_name,
        "handicap": match.handicap,
        "one_device": match.one_device,
        "rated": match.rated,
        "custom_deal": match.arranged_deck is not None,
        "clock": match.clock,
        "best_of": match.best_of,
        "tournament_id": match.tournament_id and str(match.tournament_id),
        "visibility": match.visibility,
        "status": match.status,
        "creator_id": str(match.creator_id),
        "seats": [
            {**_seat(match, seat), "label": label}
            for seat, label in zip(match.seat_list, labels_of(match), strict=True)
        ],
        "created_at": timestamp(match.created_at),
        "expires_at": timestamp(match.expires_at),
    }


def present_past(match: Match, reader: Reader, version: int, all_hands: bool = False) -> Json:
    """`all_hands` is only for a match that has ended, whose record shows them too."""
    present, is_latest = present_match(match, reader), version == match.version
    standing = match.standing if is_latest else recall_standing(match, version)
    position = _position(match, standing, _names_in(present, present["you"]))
    if all_hands:
        position["state"]["players"] = with_open_hands(match, standing)
    if is_latest:
        return {**present, **position}
    unrated = {"rating_change": None} if position["to_act"] else {}
    return {
        **present,
        **position,
        "version": version,
        "seats": [{**seat, "time_left": None, **unrated} for seat in present["seats"]],
        "deadline": None,
        "grace": None,
        "absent_seats": [],
        **(_STILL_BEING_PLAYED if position["to_act"] else {}),
    }


def present_entries(match: Match, entries: Sequence[Move], you: int | None) -> list[Json]:
    """For entries that follow one another."""
    names = names_for(match, you)
    return [
        present_entry(match, entry, change, names)
        for entry, change in zip(entries, transitions_of(match, entries), strict=True)
    ]


def present_last_entries(matches: Sequence[Match], reader: Reader) -> list[Json | None]:
    """For each match, its last entry if it is active and has one."""
    found = last_transitions([each for each in matches if each.status == Status.ACTIVE])
    return [
        present_entry(match, *found[match.id], names_for(match, reader.seat_in(match)))
        if match.id in found
        else None
        for match in matches
    ]


def with_open_hands(match: Match, standing: Standing) -> list[Json]:
    """A view's `players`, each as they see themselves."""
    seats = range(match.seat_count)
    return [match.rules.view(standing.state, seat)["players"][seat] for seat in seats]


def present_message(message: Message) -> Json:
    return {
        "id": message.number,
        "seat": message.seat,
        "text": message.text,
        "at": timestamp(message.at),
        "removed": message.removed,
    }


def abort_summary(match: Match, names: Names) -> str:
    seat = match.aborted_by
    # A match that 0.1.0 stored does not say who it was.
    who = "A player" if seat is None else names.who(seat)
    why = DECLINE_REASONS.get(match.decline_reason, "")
    if match.end_reason == "withdrawn" and match.is_dealt:
        return "Its creator stopped it."
    return {
        "withdrawn": "The offer was withdrawn." if seat is None else f"{who} called it off.",
        "declined": f"{who} declined the challenge. {why}".rstrip(),
        "expired": "It expired before every seat was taken.",
        "no_first_move": f"{who} ran out of time before a first move, so it does not count.",
        "moderator": "A moderator stopped it.",
        "tournament": "Its pairing was settled another way, or its tournament was cancelled.",
    }[match.end_reason]


def present_entry(match: Match, entry: Move, change: Transition, names: Names) -> Json:
    return {
        **entry_with(entry, [Event(**event).seen_by(names.reader) for event in entry.events]),
        **told_change(match.rules, entry.act, change, names),
    }


def told_change(rules: AnyRules, act: Act, change: Transition, names: Names) -> Json:
    return {
        "summary": entry_summary(rules, act, change, names),
        "movements": [each.seen_by(names.reader) for each in rules.words.movements(change)],
        "scores": rules.words.scores(change.after),
    }


def present_guide(match: Match, reader: Reader, every_card: bool) -> Json:
    rules, you = match.rules, reader.seat_in(match)
    view = rules.view(match.standing.state, you) if match.is_dealt else None
    paragraphs = rules.words.short_rules()
    if rules.handicap:
        goals = [each["goal"] for each in rules.words.scores(rules.start("any deal"))]
        summary = handicap_summary(rules.handicap, rules.teams, goals, names_for(match, you))
        paragraphs[0] += f" {summary}"
    return {
        "version": match.version,
        "rules": paragraphs,
        **guide(rules, view, you, rules.cards if every_card else None),
    }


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
    return f'"{match.shown_revision}-{role}{"-host" if _is_host(match, reader) else ""}"'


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
        **(present_user(seat.user) if seat.user else _NO_USER),
        "status": seat.status,
        "team": seat.team,
        "rating": seat.rating,
        "time_left": None,
        "vacation_until": None,
    }


def _with_rating_changes(match: Match, seats: list[Json]) -> list[Json]:
    by_user = match.shown_rating_changes
    return [{**seat, "rating_change": by_user.get(seat["user_id"])} for seat in seats]


def _seat(match: Match, seat: Seat) -> Json:
    away_until = None if match.has_ended else timestamp(seat.vacation_until)
    return {
        **present_seat(seat),
        "time_left": time_left(match, seat),
        "vacation_until": away_until,
    }


def time_left(match: Match, seat: Seat) -> float | None:
    if not match.banks or seat.has_builtin_bot:
        return None
    if match.deadline and match.turn_user_id == seat.user_id:
        now = timezone.now()
        running_from = max(now, match.grace_until or now)
        return max(0, round((match.deadline - running_from).total_seconds(), 3))
    return float(match.banks[seat.number]) if match.clock else None


def _grace(match: Match) -> Json | None:
    if not match.is_in_grace(timezone.now()):
        return None
    return {"until": timestamp(match.grace_until), "waiting_for": match.absent_seats}


def _names_in(terms: Json, you: int | None) -> Names:
    return Names([seat["label"] for seat in terms["seats"]], you)


def told_result(match: Match, standing: Standing, names: Names) -> Json | None:
    if (result := present_result(match, standing)) is None:
        return None
    summary = result_summary(match.rules, standing.state, names)
    return {**result, "summary": summary + " A moderator annulled the result." * match.annulled}


def _position(match: Match, standing: Standing | None, names: Names) -> Json:
    if standing is None:
        nothing = dict.fromkeys(("draw_offer", "result", "prompt", "state"))
        return {"to_act": [], "legal_moves": [], **nothing}
    return {
        "draw_offer": standing.draw_offer and standing.draw_offer.dump(),
        "result": told_result(match, standing, names),
        **present_play(match.rules, standing.state, names.reader),
    }


def present_play(rules: AnyRules, state: object, you: int | None) -> Json:
    to_act = rules.to_act(state)
    moves = rules.legal_moves(state) if you is not None and you == to_act else []
    return {
        "to_act": [] if to_act is None else [to_act],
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
        "prompt": rules.words.prompt(state) if moves else None,
        "state": rules.view(state, you),
    }
