"""Removing a message. Staff come to one only through a player's report of its match."""

from functools import partial
from uuid import UUID

from django.contrib.admin import AdminSite
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import URLPattern, path, reverse
from django.views.decorators.http import require_GET

from cuttle_api.review import actions
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.acting import act_view, valid
from cuttle_api.review.drafts import restore_draft
from cuttle_api.review.forms import ReasonForm
from cuttle_api.review.visibility import reports_for
from games.models import Message


def message_urls(site: AdminSite) -> list[URLPattern]:
    address = "games/report/<uuid:report_id>/messages/<int:number>/"
    page = site.admin_view(require_GET(partial(_page, site)))
    remove = act_view(site, "admin:games_report_message", _remove, then=_report_page)
    return [
        path(address, page, name="games_report_message"),
        path(f"{address}remove/", remove, name="games_report_remove_message"),
    ]


def _page(site: AdminSite, request: HttpRequest, report_id: UUID, number: int) -> HttpResponse:
    message = _message(request, report_id, number)
    form = None if message.removed else ReasonForm()
    restore_draft(request, form)
    context = {"title": "Remove a message", "sent": message, "report_id": report_id, "form": form}
    return render(request, "review/remove_message.html", {**site.each_context(request), **context})


def _remove(request: HttpRequest, report_id: UUID, number: int) -> str:
    message = _message(request, report_id, number)
    given = valid(ReasonForm(request.POST)).cleaned_data
    return actions.remove_message(staff=staff_of(request), message=message, **given)


def _report_page(report_id: UUID, number: int) -> str:
    return reverse("admin:games_report_change", args=[report_id])


def _message(request: HttpRequest, report_id: UUID, number: int) -> Message:
    staff = staff_of(request)
    if not staff.has_perms([actions.MODERATE, "games.view_report"]):
        raise PermissionDenied
    report = get_object_or_404(reports_for(staff), id=report_id, reporter__isnull=False)
    return get_object_or_404(Message, match=report.match_id, number=number)
