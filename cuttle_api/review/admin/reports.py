"""The queue of reports, and the audit trail."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join
from django.utils.text import Truncator

from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin, link_to_match
from cuttle_api.review.models import AuditEntry
from cuttle_api.review.visibility import audit_for, reports_for
from games.models import Message, Report


class ReportForm(forms.ModelForm[Report]):
    def clean(self) -> None:
        is_closed = self.cleaned_data.get("status") == Report.Status.CLOSED
        if is_closed and not self.cleaned_data.get("outcome"):
            self.add_error("outcome", "A closed report needs an outcome.")


class _AboutAMatch(ReviewAdmin):
    @admin.display(description="match")
    def match_link(self, row: Report | AuditEntry) -> str:
        return link_to_match(row.match_id)


class ReportAdmin(_AboutAMatch):
    list_display = ["summary", "match_link", "reporter", "status", "outcome", "created_at"]
    list_filter = ["status", "outcome"]
    list_select_related = ["reporter"]
    # Open, then in review, then closed; the oldest first.
    ordering = ["-status", "created_at"]
    form = ReportForm
    readonly_fields = ["match_link", "reporter", "reason", "conversation", "created_at"]
    fields = [*readonly_fields, "status", "outcome", "notes"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Report]:
        return reports_for(staff_of(request)).order_by(*self.ordering)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.change_report")

    def summary(self, report: Report) -> str:
        return Truncator(report.reason).chars(70)

    @admin.display(description="messages")
    def conversation(self, report: Report) -> str:
        """Staff read a match's messages only here, once one of its players has reported it."""
        sent = (
            Message.objects.filter(match=report.match_id).select_related("user").order_by("number")
        )
        lines = [
            (f"{each.at:%d %b, %H:%M}", each.user.username, each.text)
            for each in (sent if report.reporter_id else ())
        ]
        return format_html_join("", "<p>{}, <b>{}</b>: <bdi>{}</bdi></p>", lines) or "None."

    def save_model(self, request: HttpRequest, obj: Report, form: Any, change: bool) -> None:
        obj.save()
        details = f"{obj.status} {obj.outcome}".strip()
        AuditEntry.objects.create(
            actor=staff_of(request),
            action="report",
            match_id=obj.match_id,
            details=details,
            reason=obj.notes,
        )


class AuditAdmin(_AboutAMatch):
    list_display = ["at", "actor", "action", "match_link", "player", "details", "reason"]
    fields = ["at", "actor", "action", "match_link", "player", "details", "reason"]
    list_select_related = ["actor", "player"]
    ordering = ["-id"]
    search_fields = ["actor__username", "player__username", "action"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[AuditEntry]:
        return audit_for(staff_of(request)).order_by(*self.ordering)
