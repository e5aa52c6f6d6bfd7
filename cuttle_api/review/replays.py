"""A match replayed from its log, as one viewpoint may see it. No deck order or seed leaves here."""

from dataclasses import dataclass, field
from typing import Final

from games.models import Match, Move, Source
from games.presenters import present_result
from games.rules.referee import Standing, judge
from games.rules.shuffling import hash_seed
from games.rules.values import EVERYONE, SPECTATOR, Event, Json
from games.selectors import entries_after, opening

AS_SPECTATOR: Final = "spectator"
ALL_HANDS: Final = "all"


@dataclass
class Replay:
    positions: list[Json] = field(default_factory=list)
    entries: list[Json] = field(default_factory=list)
    damage: str = ""


def viewpoints_of(match: Match) -> dict[str, str]:
    seats = {str(seat.number): f"{seat.user}'s view" for seat in match.seat_list}
    return {ALL_HANDS: "All hands", **seats, AS_SPECTATOR: "Spectator"}


def replay_for(match: Match, viewpoint: str) -> Replay:
    replay = Replay()
    if not match.is_dealt:
        return replay
    try:
        standing = opening(match)
        replay.positions.append(_position(match, standing, viewpoint))
        for entry in entries_after(match, 0):
            standing = judge(match.rules, standing, entry.act).standing
            replay.entries.append(_entry(entry, viewpoint))
            replay.positions.append(_position(match, standing, viewpoint))
        if hash_seed(match.seed) != match.seed_hash:
            replay.damage = "its seed does not match its hash"
        elif standing != match.standing:
            replay.damage = "its snapshot is not the position that its log leads to"
    except Exception:
        # The error's own text could name a hidden card.
        is_whole = len(replay.positions) > match.version
        replay.damage = (
            "its snapshot can't be read"
            if is_whole
            else f"it can't be replayed to version {len(replay.positions)}"
        )
    return replay


def _reader(viewpoint: str) -> int | None:
    return int(viewpoint) if viewpoint.isdigit() else SPECTATOR


def _position(match: Match, standing: Standing, viewpoint: str) -> Json:
    rules, state = match.rules, standing.state
    view, to_act = rules.view(state, _reader(viewpoint)), rules.to_act(state)
    if viewpoint == ALL_HANDS:
        view["players"] = [
            rules.view(state, seat)["players"][seat] for seat in range(match.seat_count)
        ]
    return {
        "state": view,
        "to_act": [] if to_act is None else [to_act],
        "result": present_result(match, standing),
    }


def _entry(entry: Move, viewpoint: str) -> Json:
    events = [Event(**event) for event in entry.events]
    if viewpoint == ALL_HANDS:
        events = [event._replace(audience=EVERYONE) for event in events]
    seen = [event.seen_by(_reader(viewpoint)) for event in events]
    return {
        "version": entry.version,
        "seat": entry.seat,
        "text": entry.text,
        "events": "; ".join(
            f"{e['kind']} {' '.join(e['cards'] or ['?'] * e['count'])}" for e in seen
        ),
        "seconds": entry.seconds_taken,
        "at": entry.at,
        # That a seat has orders is its own secret, and can tell of its hand.
        "by_order": entry.source == Source.ORDER and viewpoint in (ALL_HANDS, str(entry.seat)),
    }
