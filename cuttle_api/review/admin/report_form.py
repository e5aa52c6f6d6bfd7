"""A report's form. It loses nobody's work to a second moderator, or to a session's end."""

from functools import wraps
from itertools import takewhile
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponseBase
from django.views.decorators.csrf import csrf_exempt

from cuttle_api.core.decorators import View
from cuttle_api.review.admin.acting import turn_back
from cuttle_api.review.drafts import take_draft
from games.models import Report


class ReportForm(forms.ModelForm[Report]):
    seen_revision = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen_revision"] = self.instance.revision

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
    @csrf_exempt
    @wraps(view)
    def keeping(request: HttpRequest, object_id: str) -> HttpResponseBase:
        if request.method == "POST" and (back := turn_back(site, request, request.path, "notes")):
            return back
        return view(request, object_id=object_id)

    return keeping


def restore_unsaved(request: HttpRequest, form: ReportForm) -> None:
    draft = take_draft(request)
    if draft is None:
        return
    form.initial["notes"] = merged_notes(form.instance.notes, draft["text"])
    if draft["values"].pop("seen_revision", None) == str(form.instance.revision):
        form.initial.update(draft["values"])
        kept = "What you entered is still in the form."
    else:
        kept = "Someone has since changed this report. Your notes are below, after theirs."
    messages.error(request, f"Nothing was saved. {draft['why']} {kept}")


def _lines(text: str) -> list[str]:
    return text.strip().splitlines()
