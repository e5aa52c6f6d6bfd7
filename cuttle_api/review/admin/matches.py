"""A match's page, and what can be done from it."""

import logging
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import BadRequest, PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_GET

from accounts.models import User
from cuttle_api.review import actions
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.acting import Refused, act_view, back_to, form_view, valid
from cuttle_api.review.admin.match_list import MatchList
from cuttle_api.review.drafts import restore_draft
from cuttle_api.review.forms import CORRUPTION_ERRORS, MatchActionForm
from cuttle_api.review.match_page import match_page, match_window
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.visibility import audit_for
from cuttle_api.review.windows import CompactEncoder
from cuttle_api.review.wording import ruleset_name, seat_name
from games.models import Match
from games.records import fault_in, record_of
from games.rules.values import RulesError
from games.selectors import with_seats

logger = logging.getLogger(__name__)

_PAGE = "admin:games_match_change"


class MatchAdmin(MatchList):
    def get_urls(self) -> list[URLPattern]:
        site = self.admin_site
        views = {
            "act": act_view(site, _PAGE, self.act),
            "verify": form_view(site, _PAGE, self.verify),
            "record": site.admin_view(self.record),
            "positions": site.admin_view(require_GET(self.positions)),
        }
        return [
            path(f"<uuid:match_id>/{name}/", view, name=f"games_match_{name}")
            for name, view in views.items()
        ] + super().get_urls()

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if request.method == "POST":
            raise PermissionDenied
        staff, match = staff_of(request), self._match(request, object_id)
        context = {
            **self.admin_site.each_context(request),
            "title": _title_of(match),
            **match_page(staff, match, request.GET.get("as"), request.GET.get("at")),
        }
        if entry := _annulled_with(staff, match):
            audit = sorted([entry, *context["audit"]], key=lambda each: -each.id)
            context.update(annulled_with=entry, audit=audit)
        form = context["form"]
        restore_draft(request, form if form and form.actions else None)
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

    def act(self, request: HttpRequest, match_id: UUID) -> str:
        staff, match = staff_of(request), self._match(request, match_id)
        if not actions.may_act_on(staff, match):
            raise PermissionDenied
        given = valid(MatchActionForm(match, request.POST)).cleaned_data
        try:
            return actions.act_on_match(staff=staff, match_id=match_id, **given)
        except RulesError:
            # A refusal by the rules has its own words.
            raise
        except CORRUPTION_ERRORS:
            logger.exception("An act on a damaged match failed", extra={"match": str(match_id)})
            raise Refused("This match is damaged.") from None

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
            "The record is sound. "
            "The log replays, and the snapshot and the seed's hash agree with it.",
        )

    def record(self, request: HttpRequest, match_id: UUID) -> HttpResponse:
        match = self._match(request, match_id)
        if not (match.has_record and actions.may_see_hands(staff_of(request), match)):
            raise PermissionDenied
        try:
            record = record_of(match)
        except CORRUPTION_ERRORS:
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


def _title_of(match: Match) -> str:
    players = ", ".join(map(seat_name, match.seat_list))
    return f"{ruleset_name(match.ruleset)}: {players}{' (annulled)' if match.annulled else ''}"


def _annulled_with(staff: User, match: Match) -> AuditEntry | None:
    """The act that annulled it along with the rest of a player's wins."""
    if match.seat_of(staff) or not match.annulled:
        return None
    return audit_for(staff).filter(annulled_wins__match=match).order_by("id").last()


def _back(request: HttpRequest, match: Match, level: int, text: str) -> HttpResponse:
    messages.add_message(request, level, text)
    return back_to(request, reverse(_PAGE, args=[match.id]))
