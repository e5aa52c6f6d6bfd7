"""A match replayed from its log, as one viewpoint may see it. No deck order or seed leaves here."""

from dataclasses import dataclass, field
from typing import Final

from cuttle_api.review.wording import seat_labels
from games.models import Match, Move, Source
from games.presenters import with_open_hands
from games.rules.referee import Standing, judge
from games.rules.shuffling import hash_seed
from games.rules.summaries import entry_summary, transition_of
from games.rules.values import EVERYONE, SPECTATOR, Json
from games.rules.words import Names, Transition
from games.selectors import entries_after, opening

AS_SPECTATOR: Final = "spectator"
ALL_HANDS: Final = "all"


@dataclass
class Replay:
    standings: list[Standing] = field(default_factory=list)
    """They hold hidden cards, and leave only through `position_for`."""
    entries: list[Json] = field(default_factory=list)
    damage: str = ""


def viewpoints_of(match: Match) -> dict[str, str]:
    labels = seat_labels(match) if match.is_dealt else []
    seats = {str(number): f"{label}'s view" for number, label in enumerate(labels)}
    return {ALL_HANDS: "All hands", **seats, AS_SPECTATOR: "Spectator"}


def replay_for(match: Match, viewpoint: str) -> Replay:
    """Always from the deal, since a cached position could hide damage."""
    replay, names = Replay(), Names(seat_labels(match), SPECTATOR)
    if not match.is_dealt:
        return replay
    try:
        standing = opening(match)
        replay.standings.append(standing)
        for entry in entries_after(match, 0):
            ruling = judge(match.rules, standing, entry.act)
            change = transition_of(match.rules, standing, entry.act, ruling)
            standing = ruling.standing
            replay.entries.append(_entry(match, entry, change, viewpoint, names))
            replay.standings.append(standing)
        if hash_seed(match.seed) != match.seed_hash:
            replay.damage = "its seed does not match its hash"
        elif standing != match.standing:
            replay.damage = "its snapshot is not the position that its log leads to"
    except Exception:
        # The error's own text could name a hidden card.
        is_whole = len(replay.standings) > match.version
        replay.damage = (
            "its snapshot can't be read"
            if is_whole
            else f"it can't be replayed to version {len(replay.standings)}"
        )
    return replay


def sees_seat(viewpoint: str, seat: int | None) -> bool:
    return viewpoint in (ALL_HANDS, str(seat))


def _reader(viewpoint: str) -> int | None:
    return int(viewpoint) if viewpoint.isdigit() else SPECTATOR


def position_for(match: Match, standing: Standing, viewpoint: str) -> Json:
    rules, state = match.rules, standing.state
    view, to_act = rules.view(state, _reader(viewpoint)), rules.to_act(state)
    if viewpoint == ALL_HANDS:
        view["players"] = with_open_hands(match, standing)
    return {
        "state": view,
        "to_act": [] if to_act is None else [to_act],
    }


def _entry(match: Match, entry: Move, change: Transition, viewpoint: str, names: Names) -> Json:
    # Staff are no player, so it is told as to a spectator who sees what this viewpoint does.
    events = [
        event._replace(audience=EVERYONE)
        if viewpoint == ALL_HANDS or event.seen_by(_reader(viewpoint))["cards"] is not None
        else event
        for event in change.events
    ]
    movements = (each.seen_by(SPECTATOR) for each in match.rules.words.movements(change))
    return {
        "version": entry.version,
        "seat": entry.seat,
        "summary": entry_summary(match.rules, entry.act, change._replace(events=events), names),
        "moved": [each["card"] for each in movements if each["card"]],
        "seconds": entry.seconds_taken,
        "at": entry.at,
        # That a seat has orders or a plan is its own secret, and can tell of its hand.
        "by_order": entry.source == Source.ORDER and sees_seat(viewpoint, entry.seat),
        "by_plan": entry.source == Source.PLAN and sees_seat(viewpoint, entry.seat),
    }
