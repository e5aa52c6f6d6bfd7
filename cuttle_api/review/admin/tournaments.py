"""The list of tournaments, a tournament's page, and cancelling one."""

from typing import Any
from uuid import UUID

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path
from django.views.decorators.http import require_POST

from cuttle_api.review import actions
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.forms import ReasonForm
from cuttle_api.review.models import AuditEntry
from games.models import Tournament
from games.tournaments.errors import TournamentEnded
from games.tournaments.presenters import Roster, present_standings
from games.tournaments.selectors import State

EVENTS_SHOWN = 100


class TournamentAdmin(ReviewAdmin):
    list_display = ["name", "format", "status", "organiser", "entrant_count", "rated", "created_at"]
    list_filter = ["status", "format", "rated", "visibility"]
    list_select_related = ["organiser"]
    search_fields = ["name", "organiser__username"]
    ordering = ["-created_at"]

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """It is a list of matches, so whoever may see those may see it."""
        return request.user.has_perm("games.view_match")

    def get_urls(self) -> list[URLPattern]:
        cancel = self.admin_site.admin_view(require_POST(self.cancel))
        own = path("<uuid:tournament_id>/cancel/", cancel, name="games_tournament_cancel")
        return [own, *super().get_urls()]

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if request.method == "POST":
            raise PermissionDenied
        tournament = self._tournament(request, object_id)
        state = State.of(tournament)
        roster = Roster(state.entrants)
        events = tournament.events.select_related("pairing").order_by("-id")[:EVENTS_SHOWN]
        may_cancel = actions.may_cancel(staff_of(request), tournament) and not tournament.has_ended
        context = {
            **self.admin_site.each_context(request),
            "title": tournament.name,
            "tournament": tournament,
            "standings": present_standings(state.tournament),
            "pairings": [roster.pairing(each) for each in state.pairings],
            "events": [(each.at, roster.event(each)["summary"]) for each in events],
            "form": ReasonForm() if may_cancel else None,
            "audit": AuditEntry.objects.filter(
                action="cancel", details=f"Tournament {tournament.id}"
            ),
        }
        return render(request, "review/tournament.html", context)

    def cancel(self, request: HttpRequest, tournament_id: UUID) -> HttpResponse:
        tournament, form = self._tournament(request, str(tournament_id)), ReasonForm(request.POST)
        if not form.is_valid():
            messages.error(request, "Nothing was done. Give a reason, of up to 1,000 characters.")
        else:
            try:
                actions.cancel_tournament(
                    staff=staff_of(request), tournament=tournament, **form.cleaned_data
                )
            except TournamentEnded as refusal:
                messages.error(request, f"Nothing was done. {refusal}")
            else:
                messages.success(request, "Done, and on record.")
        return redirect("admin:games_tournament_change", tournament_id)

    def _tournament(self, request: HttpRequest, object_id: str) -> Tournament:
        if not self.has_view_permission(request):
            raise PermissionDenied
        tournament: Tournament | None = self.get_object(request, object_id)
        if tournament is None:
            raise Http404
        return tournament
