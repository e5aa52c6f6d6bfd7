"""A match's page, and what can be done from it."""

import logging
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST
from rest_framework.exceptions import APIException

from bots.models import Analysis
from bots.tasks import start_analysis
from cuttle_api.review import actions, replays
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.match_list import MatchList
from cuttle_api.review.dashboard import reports_for
from cuttle_api.review.forms import MatchActionForm
from games.models import Match
from games.presenters import present_seat
from games.records import fault_in, record_of
from games.rules.values import RulesError
from games.selectors import with_seats

logger = logging.getLogger(__name__)


class MatchAdmin(MatchList):
    def get_urls(self) -> list[URLPattern]:
        views = {
            "act": require_POST(self.act),
            "verify": require_POST(self.verify),
            "record": self.record,
        }
        return [
            path(
                f"<uuid:match_id>/{name}/",
                self.admin_site.admin_view(view),
                name=f"games_match_{name}",
            )
            for name, view in views.items()
        ] + super().get_urls()

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if request.method == "POST":
            raise PermissionDenied
        staff, match = staff_of(request), self._match(request, object_id)
        may_see_hands = actions.may_see_hands(staff, match)
        viewpoints = replays.viewpoints_of(match)
        usual = replays.ALL_HANDS if may_see_hands and match.has_ended else replays.AS_SPECTATOR
        viewpoint = request.GET.get("as", usual)
        if viewpoint not in viewpoints:
            raise Http404
        if viewpoint != replays.AS_SPECTATOR:
            if not may_see_hands:
                raise PermissionDenied
            if not match.has_ended:
                actions.note_look(staff=staff, match=match, viewpoint=viewpoints[viewpoint])

        replay = replays.replay_for(match, viewpoint)
        is_analysable = may_see_hands and match.has_record and not replay.damage
        analysis = _analysis_of(match) if is_analysable else None
        by_version = {move["version"]: move for move in analysis or []}
        context = {
            **self.admin_site.each_context(request),
            "title": f"{match.ruleset}: {self.players(match)}",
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
                (seat, replays.agreement_with_expert(analysis or [], seat.number))
                for seat in match.seat_list
            ],
            "result": replay.positions[-1]["result"] if replay.positions else None,
            "is_analysing": is_analysable and analysis is None,
            "reports": reports_for(staff).filter(match=match).select_related("reporter"),
            "audit": match.audit_entries.select_related("actor").order_by("-id")[:20],
            "form": MatchActionForm(match) if actions.may_act_on(staff, match) else None,
            "replay": {
                "positions": replay.positions,
                "seats": [
                    {**present_seat(seat), "name": str(seat.user)} for seat in match.seat_list
                ],
                "near": int(viewpoint) if viewpoint.isdigit() else 0,
                "deck": match.deck_definition and match.deck_definition.content,
                "analysis": analysis,
            },
        }
        return render(request, "review/match.html", context)

    def act(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        staff, match = staff_of(request), self._match(request, match_id)
        if not actions.may_act_on(staff, match):
            raise PermissionDenied
        form = MatchActionForm(match, request.POST)
        if not form.is_valid():
            faults = (
                f"{name}: {' '.join(map(str, errors))}" for name, errors in form.errors.items()
            )
            return _back(request, match, messages.ERROR, f"Nothing was done. {' '.join(faults)}")
        try:
            actions.act_on_match(staff=staff, match_id=match_id, **form.cleaned_data)
        except (APIException, RulesError) as refusal:
            return _back(request, match, messages.ERROR, f"Nothing was done. {refusal}")
        except (LookupError, TypeError, ValueError, AttributeError):
            logger.exception("An act on a damaged match failed", extra={"match": str(match_id)})
            return _back(request, match, messages.ERROR, "Nothing was done: this match is damaged.")
        return _back(request, match, messages.SUCCESS, "Done, and on record.")

    def verify(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        match = self._match(request, match_id)
        if fault := fault_in(match):
            # The cause can name a card.
            cause = fault if match.has_ended else "Run `cuttle verify` for the cause."
            return _back(request, match, messages.ERROR, f"This match does not verify. {cause}")
        return _back(
            request,
            match,
            messages.SUCCESS,
            "The log replays, and the snapshot and the seed's hash agree with it.",
        )

    def record(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        match = self._match(request, match_id)
        if not (match.has_record and actions.may_see_hands(staff_of(request), match)):
            raise PermissionDenied
        try:
            record = record_of(match)
        except (LookupError, TypeError, ValueError, AttributeError, RulesError):
            return _back(
                request, match, messages.ERROR, "This match is too damaged to have a record."
            )
        return JsonResponse(
            record, headers={"Content-Disposition": f'attachment; filename="{match.id}.json"'}
        )

    def _match(self, request: HttpRequest, match_id: UUID | str) -> Match:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            return with_seats(Match.objects.all()).get(id=UUID(str(match_id)))
        except (ValueError, Match.DoesNotExist):
            raise Http404 from None


def _analysis_of(match: Match) -> list[dict[str, Any]] | None:
    start_analysis(match)
    moves: list[dict[str, Any]] | None = Analysis.objects.get(match=match).moves
    return moves


def _back(request: HttpRequest, match: Match, level: int, text: str) -> HttpResponse:
    messages.add_message(request, level, text)
    return redirect("admin:games_match_change", match.id)
