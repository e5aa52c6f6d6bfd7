"""A match's page, and what can be done from it."""

import logging
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_GET, require_POST
from rest_framework.exceptions import APIException

from cuttle_api.review import actions
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.match_list import MatchList
from cuttle_api.review.forms import MatchActionForm
from cuttle_api.review.match_page import match_page, match_window
from cuttle_api.review.windows import CompactEncoder
from games.models import Match
from games.records import fault_in, record_of
from games.rules.values import RulesError
from games.selectors import with_seats

logger = logging.getLogger(__name__)

_CORRUPTION_ERRORS = (LookupError, TypeError, ValueError, AttributeError, RulesError)


class MatchAdmin(MatchList):
    def get_urls(self) -> list[URLPattern]:
        views = {
            "act": require_POST(self.act),
            "verify": require_POST(self.verify),
            "record": self.record,
            "positions": require_GET(self.positions),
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
        match = self._match(request, object_id)
        context = {
            **self.admin_site.each_context(request),
            "title": f"{match.ruleset}: {self.players(match)}",
            **match_page(staff_of(request), match, request.GET.get("as"), request.GET.get("at")),
        }
        return render(request, "review/match.html", context)

    def positions(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        match, query = self._match(request, match_id), request.GET
        try:
            viewpoint, start, last = query["as"], int(query["start"]), int(query["last"])
        except (KeyError, ValueError):
            raise BadRequest from None
        window = match_window(staff_of(request), match, viewpoint, start, last, "damaged" in query)
        if window is None:
            return HttpResponse("This match is damaged.", status=HTTPStatus.CONFLICT)
        return JsonResponse(window, encoder=CompactEncoder)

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
        except _CORRUPTION_ERRORS:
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
        except _CORRUPTION_ERRORS:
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


def _back(request: HttpRequest, match: Match, level: int, text: str) -> HttpResponse:
    messages.add_message(request, level, text)
    return redirect("admin:games_match_change", match.id)
