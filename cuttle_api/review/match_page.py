"""What a match's page shows to one member of staff."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.utils.html import json_script

from accounts.models import User
from bots.analysis import with_mistakes
from bots.models import Analysis
from bots.tasks import start_analysis
from cuttle_api.review import actions, match_facts, replays, windows
from cuttle_api.review.forms import MatchActionForm
from cuttle_api.review.visibility import audit_for, reports_for
from cuttle_api.review.wording import seat_labels
from games.models import Match
from games.presenters import present_seat
from games.rules.values import Json

_CHARTED = ("version", "seat", "win_chance", "loss", "mistake")


def match_page(staff: User, match: Match, viewpoint: str | None, at: str | None) -> dict[str, Any]:
    may_see_hands, viewpoints = actions.may_see_hands(staff, match), replays.viewpoints_of(match)
    if viewpoint is None:
        viewpoint = replays.ALL_HANDS if may_see_hands and match.has_ended else replays.AS_SPECTATOR
    _check_and_audit(staff, match, viewpoint, match.version, may_continue=False)

    replay = replays.replay_for(match, viewpoint)
    is_analysable = may_see_hands and match.has_record and not replay.damage
    analysis = _analysis_of(match) if is_analysable else None
    by_version = {move["version"]: move for move in analysis or []}
    labels = seat_labels(match)
    return {
        "match": match,
        "is_own": match.seat_of(staff) is not None,
        "may_see_hands": may_see_hands,
        "viewpoint": viewpoint,
        "viewpoints": viewpoints if may_see_hands and match.is_dealt else {},
        "damage": replay.damage,
        "entries": [
            {
                **entry,
                "player": "" if entry["seat"] is None else labels[entry["seat"]],
                "review": by_version.get(entry["version"]),
            }
            for entry in replay.entries
        ],
        "seats": [
            {**row, "agreement": _agreement_with_expert(analysis or [], number)}
            for number, row in enumerate(match_facts.seat_rows(match, replay))
        ],
        "plans": match_facts.plans_in_words(match, replay, viewpoint),
        "summary": match_facts.ending_summary(match, replay),
        "terms": match_facts.terms_in_words(match, replay),
        "series_games": match_facts.series_games(match),
        "is_analysing": is_analysable and analysis is None,
        "reports": reports_for(staff).filter(match=match).select_related("reporter"),
        "audit": audit_for(staff).filter(match=match).select_related("actor").order_by("-id")[:20],
        "form": MatchActionForm(match) if actions.may_act_on(staff, match) else None,
        "script_data": replay.standings and _script_data(match, replay, viewpoint, at, analysis),
    }


def match_window(
    staff: User, match: Match, viewpoint: str, start: int, last: int, is_damaged: bool
) -> dict[int, Json] | None:
    """More positions for a page whose last is `last`. None if they can't be replayed."""
    if not (match.is_dealt and 0 <= start <= last <= match.version):
        raise Http404
    _check_and_audit(staff, match, viewpoint, last, may_continue=True)
    try:
        return windows.positions_from(match, viewpoint, start, last, is_damaged)
    except Exception:
        # The error's own text could name a hidden card.
        return None


def _check_and_audit(
    staff: User, match: Match, viewpoint: str, version: int, *, may_continue: bool
) -> None:
    """Comes before any position is shown. A look at a live hand goes on the audit trail."""
    label = replays.viewpoints_of(match).get(viewpoint)
    if label is None:
        raise Http404
    if viewpoint == replays.AS_SPECTATOR:
        return
    if not actions.may_see_hands(staff, match):
        raise PermissionDenied
    if not match.has_ended:
        actions.audit_hand_view(
            staff=staff, match=match, viewpoint=label, version=version, may_continue=may_continue
        )


def _script_data(
    match: Match,
    replay: replays.Replay,
    viewpoint: str,
    at: str | None,
    analysis: list[Json] | None,
) -> str:
    """What match.js reads. What there is one of for each move is kept short."""
    last = len(replay.entries)
    try:
        first_shown = last if at is None else max(0, min(int(at), last))
    except ValueError:
        first_shown = 0
    numbers: dict[str, int] = {}
    moved = [
        [numbers.setdefault(card, len(numbers)) for card in entry["moved"]]
        for entry in replay.entries
    ]
    chances = None if analysis is None else [[move[key] for key in _CHARTED] for move in analysis]
    data = {
        "first_shown": first_shown,
        "positions": windows.positions_near(match, replay.standings, viewpoint, first_shown),
        "window_size": windows.WINDOW,
        "query": {"as": viewpoint, "last": last, **({"damaged": 1} if replay.damage else {})},
        "seats": [
            {**present_seat(seat), "label": label}
            for seat, label in zip(match.seat_list, seat_labels(match), strict=True)
        ],
        "cards": list(numbers),
        "moved": moved,
        "near": int(viewpoint) if viewpoint.isdigit() else 0,
        "deck": match.deck_definition and match.deck_definition.content,
        "chances": chances,
    }
    return json_script(data, "replay", windows.CompactEncoder)


def _analysis_of(match: Match) -> list[Json] | None:
    start_analysis(match)
    analysis = Analysis.objects.get(match=match)
    return [] if analysis.has_failed else analysis.moves and with_mistakes(analysis.moves)


def _agreement_with_expert(analysis: list[Json], seat: int) -> str:
    choices = [move for move in analysis if move["seat"] == seat and not move["forced"]]
    agreed = sum(move["best"] == move["move"] for move in choices)
    return f"{agreed} of {len(choices)} ({agreed / len(choices):.0%})" if choices else ""
