"""What a match's page shows to one member of staff."""

from typing import Any

from django.core.exceptions import PermissionDenied
from django.http import Http404

from accounts.models import User
from bots.analysis import with_mistakes
from bots.models import Analysis
from bots.tasks import start_analysis
from cuttle_api.review import actions, replays
from cuttle_api.review.dashboard import reports_for
from cuttle_api.review.forms import MatchActionForm
from games.labels import labels_of
from games.models import Match
from games.presenters import present_seat
from games.rules.values import Json
from games.services.plans import plan_of


def match_page(staff: User, match: Match, viewpoint: str | None) -> dict[str, Any]:
    """A look at a live hand goes on the audit trail."""
    may_see_hands, viewpoints = actions.may_see_hands(staff, match), replays.viewpoints_of(match)
    if viewpoint is None:
        viewpoint = replays.ALL_HANDS if may_see_hands and match.has_ended else replays.AS_SPECTATOR
    if viewpoint not in viewpoints:
        raise Http404
    if viewpoint != replays.AS_SPECTATOR:
        if not may_see_hands:
            raise PermissionDenied
        if not match.has_ended:
            actions.audit_hand_view(staff=staff, match=match, viewpoint=viewpoints[viewpoint])

    replay = replays.replay_for(match, viewpoint)
    is_analysable = may_see_hands and match.has_record and not replay.damage
    analysis = _analysis_of(match) if is_analysable else None
    by_version = {move["version"]: move for move in analysis or []}
    return {
        "match": match,
        "is_own": match.seat_of(staff) is not None,
        "may_see_hands": may_see_hands,
        "viewpoint": viewpoint,
        "viewpoints": viewpoints if may_see_hands else {},
        "damage": replay.damage,
        "entries": [
            {
                **entry,
                "player": entry["seat"] is not None and match.seat_list[entry["seat"]].user,
                "review": by_version.get(entry["version"]),
            }
            for entry in replay.entries
        ],
        "seats": [
            (seat, _agreement_with_expert(analysis or [], seat.number)) for seat in match.seat_list
        ],
        "plans": [
            (seat, plan["lines"])
            for seat in match.seat_list
            if replays.sees_seat(viewpoint, seat.number) and (plan := plan_of(match, seat.number))
        ],
        "result": replay.positions[-1]["result"] if replay.positions else None,
        "is_analysing": is_analysable and analysis is None,
        "reports": reports_for(staff).filter(match=match).select_related("reporter"),
        "audit": match.audit_entries.select_related("actor").order_by("-id")[:20],
        "form": MatchActionForm(match) if actions.may_act_on(staff, match) else None,
        "replay": {
            "positions": replay.positions,
            "seats": [
                {**present_seat(seat), "label": label}
                for seat, label in zip(match.seat_list, labels_of(match), strict=True)
            ],
            "log": [{"movements": entry["movements"]} for entry in replay.entries],
            "near": int(viewpoint) if viewpoint.isdigit() else 0,
            "deck": match.deck_definition and match.deck_definition.content,
            "analysis": analysis,
        },
    }


def _analysis_of(match: Match) -> list[Json] | None:
    start_analysis(match)
    analysis = Analysis.objects.get(match=match)
    return [] if analysis.has_failed else analysis.moves and with_mistakes(analysis.moves)


def _agreement_with_expert(analysis: list[Json], seat: int) -> str:
    choices = [move for move in analysis if move["seat"] == seat and not move["forced"]]
    agreed = sum(move["best"] == move["move"] for move in choices)
    return f"{agreed} of {len(choices)} ({agreed / len(choices):.0%})" if choices else ""
