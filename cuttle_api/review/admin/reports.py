"""The queue of reports."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import URLPattern
from django.utils.text import Truncator

from cuttle_api.review import links
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin import report_form
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.admin.locking import LocksOnSave
from cuttle_api.review.fair_play import finding_panel
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.search import Term, terms_of
from cuttle_api.review.visibility import reports_for
from games.models import Message, Report
from games.reports.services import save_review


class ReportAdmin(LocksOnSave, ReviewAdmin):
    list_display = ["summary", "about", "sender", "status", "outcome", "created_at"]
    list_filter = ["status", "outcome"]
    # Open, then in review, then closed; the oldest first.
    ordering = ["-status", "created_at"]
    search_fields = ["reason"]
    search_help_text = "A link, an id or usernames; or a word of the reason or the notes."
    form = report_form.ReportForm
    change_form_template = "review/report.html"
    readonly_fields = ["about", "sender", "reason", "created_at"]
    fields = [*readonly_fields, "status", "outcome", "notes"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        reports = reports_for(staff_of(request)).select_related("reporter", "player")
        return reports.prefetch_related(links.prefetch_match()).order_by(*self.ordering)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Report], search_term: str
    ) -> tuple[QuerySet[Report], bool]:
        return queryset.filter(*map(_fitting, terms_of(search_term, staff_of(request)))), False

    def get_urls(self) -> list[URLPattern]:
        urls = super().get_urls()
        for url in urls:
            if url.name == "games_report_change":
                url.callback = report_form.keep_unsaved(self.admin_site, url.callback)
        return urls

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.change_report")

    @admin.display(description="reason")
    def summary(self, report: Report) -> str:
        return Truncator(report.reason).chars(70)

    def about(self, report: Report) -> str:
        if report.match:
            return links.match_link(report.match)
        return links.player_link(report.player) if report.player else ""

    @admin.display(description="from", ordering="reporter__username")
    def sender(self, report: Report) -> str:
        return links.player_link(report.reporter) if report.reporter else "The server"

    def render_change_form(
        self, request: HttpRequest, context: Any, *args: Any, **kwargs: Any
    ) -> Any:
        report = context["original"]
        if request.method == "GET":
            report_form.restore_unsaved(request, context["adminform"].form)
        context.update(title=str(report), subtitle=None, report=report)
        context["finding"] = finding_panel(staff_of(request), report)
        # Staff read a match's messages only here, once one of its players has reported it.
        if report.match_id and report.reporter_id:
            sent = Message.objects.filter(match=report.match_id).select_related("user")
            context["messages_sent"] = sent.order_by("number")
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Report, form: Any, change: bool) -> None:
        if form.changes_report():
            save_review(report_id=obj.id, status=obj.status, outcome=obj.outcome, notes=obj.notes)
            AuditEntry.objects.create(
                actor=staff_of(request),
                action="report",
                match_id=obj.match_id,
                player_id=obj.player_id,
                details=f"{obj.status} {obj.outcome}".strip(),
                reason=obj.notes,
            )

    def construct_change_message(self, request: HttpRequest, form: Any, *_: Any, **__: Any) -> Any:
        changed = [name.capitalize() for name in form.changed_data if name in self.fields]
        return [{"changed": {"fields": changed}}] if form.changes_report() else []

    def log_change(self, request: HttpRequest, obj: Report, message: Any) -> Any:
        return super().log_change(request, obj, message) if message else None


def _fitting(term: Term) -> Q:
    if term.names_nothing():
        return Q(reason__icontains=term.word) | Q(notes__icontains=term.word)
    return (
        Q(match__in=term.matches)
        | Q(player__in=term.players)
        | Q(id__in=[report.id for report in term.reports])
    )
