"""A report's form. It loses nobody's work to a second moderator, or to a session's end."""

from functools import wraps
from itertools import takewhile
from typing import Any

from django import forms
from django.contrib.admin import AdminSite
from django.contrib.auth.views import redirect_to_login
from django.core.signing import Signer
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt

from cuttle_api.core.decorators import View
from cuttle_api.review.admin.acting import csrf_failure, is_from_another_site
from games.models.report import MAX_NOTES_LENGTH, Report

UNSAVED = "unsaved"
"""In the query of a report's page, after a save that found its sender signed out."""
_DRAFT = "unsaved_report"


class ReportForm(forms.ModelForm[Report]):
    seen_revision = forms.IntegerField(widget=forms.HiddenInput, required=False)
    draft_key = forms.CharField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        report = self.instance
        self.initial.update(seen_revision=report.revision, draft_key=_draft_key(str(report.id)))

    def clean(self) -> None:
        given, stored = self.cleaned_data, self.instance
        if (given.get("seen_revision") or 0) != stored.revision and self.changes_report():
            self._refuse_and_merge()
        elif given.get("status") == Report.Status.CLOSED and not given.get("outcome"):
            self.add_error("outcome", "A closed report needs an outcome.")

    def changes_report(self) -> bool:
        """False for the second click of a double click."""
        return any(
            _lines(self.data.get(name, "")) != _lines(self.initial[name])
            for name in ("status", "outcome", "notes")
        )

    def _refuse_and_merge(self) -> None:
        """The form comes back as it is stored, plus the typed text, so that Save is then safe."""
        stored, given = self.instance, self.cleaned_data
        chosen = Report(status=given.get("status", stored.status), outcome=given.get("outcome", ""))
        self.data = {
            "status": stored.status,
            "outcome": stored.outcome,
            "notes": merged_notes(stored.notes, self.data.get("notes", "")),
            "seen_revision": stored.revision,
            "draft_key": self.initial["draft_key"],
        }
        yours = "" if chosen.standing == stored.standing else f" (you had “{chosen.standing}”)"
        raise forms.ValidationError(
            "Nothing was saved: someone changed this report after you opened it. "
            f"It is now “{stored.standing}”{yours}. Your notes are below, after theirs. "
            "Check them, and save again."
        )


def merged_notes(stored: str, typed: str) -> str:
    """The stored notes, then the typed ones from the first line at which they differ."""
    theirs, ours = _lines(stored), _lines(typed)
    shared = list(takewhile(lambda pair: pair[0] == pair[1], zip(theirs, ours, strict=False)))
    parts = ("\n".join(lines).strip() for lines in (theirs, ours[len(shared) :]))
    return "\n\n".join(filter(None, parts))


def keep_unsaved(site: AdminSite, view: View) -> View:
    """Django would answer with the sign-in form or a CSRF error, and the notes would be gone."""

    @csrf_exempt
    @wraps(view)
    def keeping(request: HttpRequest, object_id: str) -> HttpResponseBase:
        refusal = csrf_failure(request)
        if refusal and is_from_another_site(request):
            return refusal
        if request.method != "POST" or (site.has_permission(request) and not refusal):
            return view(request, object_id=object_id)
        # Only a page that staff were shown has the key, so a stranger can't fill the sessions.
        if constant_time_compare(request.POST.get("draft_key", ""), _draft_key(object_id)):
            request.session[_DRAFT] = [
                object_id,
                request.POST.get("notes", "")[: 2 * MAX_NOTES_LENGTH],
            ]
        page = f"{request.path}?{UNSAVED}=1"
        if site.has_permission(request):
            return redirect(page)
        return redirect_to_login(page, reverse("admin:login"))

    return keeping


def take_unsaved_notes(request: HttpRequest, report: Report) -> str:
    report_id, notes = request.session.pop(_DRAFT, ("", ""))
    return str(notes) if report_id == str(report.id) else ""


def _draft_key(report_id: str) -> str:
    return Signer(salt=_DRAFT).signature(report_id)


def _lines(text: str) -> list[str]:
    return text.strip().splitlines()
