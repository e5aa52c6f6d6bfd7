"""The audit trail's pages."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from cuttle_api.review import audit_wording, links
from cuttle_api.review.act_models import AnnulledWin
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.search import Term, terms_of
from cuttle_api.review.visibility import audit_for


class AuditAdmin(ReviewAdmin):
    list_display = ["at", "who", "what", "on_match", "on_player", "told", "reason"]
    fields = ["at", "who", "what", "on_match", "on_player", "told", "reason"]
    ordering = ["-id"]
    search_fields = ["action"]
    search_help_text = "A link, an id or usernames; or a word of the act or its reason."

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuditEntry]:
        entries = audit_for(staff_of(request)).select_related("actor", "player", "tournament")
        return entries.prefetch_related(links.prefetch_match()).order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[AuditEntry], search_term: str
    ) -> tuple[QuerySet[AuditEntry], bool]:
        return queryset.filter(*map(_fitting, terms_of(search_term, staff_of(request)))), False

    @admin.display(ordering="actor__username")
    def who(self, entry: AuditEntry) -> str:
        return audit_wording.actor_of(entry)

    @admin.display(description="act", ordering="action")
    def what(self, entry: AuditEntry) -> str:
        return audit_wording.action_of(entry)

    @admin.display(description="match")
    def on_match(self, entry: AuditEntry) -> str:
        return links.match_link(entry.match) if entry.match else ""

    @admin.display(description="player")
    def on_player(self, entry: AuditEntry) -> str:
        return links.player_link(entry.player) if entry.player else ""

    @admin.display(description="details")
    def told(self, entry: AuditEntry) -> str:
        return audit_wording.details_of(entry)


def _fitting(term: Term) -> Q:
    word = term.word.lower()
    actions = [
        action
        for action, label in audit_wording.ACTIONS.items()
        if word in (action, *label.lower().split())
    ]
    reported = [report.player_id for report in term.reports]
    fits = (
        Q(match__in=term.matches)
        | Q(id__in=AnnulledWin.objects.filter(match__in=term.matches).values("entry"))
        | Q(tournament__in=term.tournaments)
        | Q(actor__in=term.players)
        | Q(player__in=term.players)
        | Q(action="report", player__in=reported)
        | Q(action__in=actions)
    )
    if term.names_nothing():
        for column in ("action", "details", "reason", "actor__username", "player__username"):
            fits |= Q(**{f"{column}__icontains": word})
    return fits
