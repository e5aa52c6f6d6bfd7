"""The list of tournaments, a tournament's page, and what can be done from it."""

from typing import Any
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import URLPattern, path

from cuttle_api.review import actions
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.acting import act_view, valid
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.drafts import restore_draft
from cuttle_api.review.forms import ReasonForm
from cuttle_api.review.visibility import audit_for
from cuttle_api.review.wording import clock_terms, ruleset_name
from games.models import Match, Tournament
from games.tournaments.moderation import REMOVED_TITLE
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
        return [
            path(
                f"<uuid:tournament_id>/{name}/",
                act_view(self.admin_site, "admin:games_tournament_change", act),
                name=f"games_tournament_{name}",
            )
            for name, act in {"cancel": self.cancel, "remove_title": self.remove_title}.items()
        ] + super().get_urls()

    def change_view(self, request: HttpRequest, object_id: str, *_: Any, **__: Any) -> HttpResponse:
        if request.method == "POST":
            raise PermissionDenied
        staff, tournament = staff_of(request), self._tournament(request, object_id)
        state = State.of(tournament)
        roster = Roster(state.entrants)
        events = tournament.events.select_related("pairing").order_by("-id")[:EVENTS_SHOWN]
        played = [each for pairing in state.pairings for each in pairing.match_ids]
        annulled = Match.objects.filter(id__in=played, annulled=True).values_list("id", flat=True)
        may_cancel = actions.may_cancel(staff, tournament) and not tournament.has_ended
        has_title = tournament.name != REMOVED_TITLE
        may_remove_title = has_title and actions.may_remove_title(staff, tournament)
        form = ReasonForm() if may_cancel or may_remove_title else None
        restore_draft(request, form)
        context = {
            **self.admin_site.each_context(request),
            "title": tournament.name,
            "tournament": tournament,
            "ruleset": ruleset_name(tournament.ruleset),
            "clock": clock_terms(tournament.clock),
            "standings": present_standings(state.tournament),
            "pairings": [roster.pairing(each) for each in state.pairings],
            "annulled": set(map(str, annulled)),
            "events": [(each.at, roster.event(each)["summary"]) for each in events],
            "form": form,
            "may_cancel": may_cancel,
            "may_remove_title": may_remove_title,
            "audit": audit_for(staff).filter(tournament=tournament).order_by("-id"),
        }
        return render(request, "review/tournament.html", context)

    def cancel(self, request: HttpRequest, tournament_id: UUID) -> str:
        return actions.cancel_tournament(**self._asked(request, tournament_id))

    def remove_title(self, request: HttpRequest, tournament_id: UUID) -> str:
        return actions.remove_title(**self._asked(request, tournament_id))

    def _asked(self, request: HttpRequest, tournament_id: UUID) -> dict[str, Any]:
        """What every act on a tournament takes."""
        tournament = self._tournament(request, str(tournament_id))
        reason = valid(ReasonForm(request.POST)).cleaned_data["reason"]
        return {"staff": staff_of(request), "tournament": tournament, "reason": reason}

    def _tournament(self, request: HttpRequest, object_id: str) -> Tournament:
        if not self.has_view_permission(request):
            raise PermissionDenied
        tournament: Tournament | None = self.get_object(request, object_id)
        if tournament is None:
            raise Http404
        return tournament
