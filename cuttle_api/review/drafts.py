"""Keeps a form that was not carried out, in the session, until its page is next shown."""

from typing import Final

from django import forms
from django.contrib import messages
from django.http import HttpRequest

SESSION_KEY: Final = "drafts"
MOST_KEPT = 5
LONGEST_REASON, LONGEST_WHEN_SIGNED_OUT, LONGEST_VALUE = 20_000, 2_000, 100
_FIELDS = ("nonce", "action", "seat", "minutes", "name", "username", "description")


def keep_draft(request: HttpRequest, page: str, why: str) -> None:
    """`page` is the path of the page that has the form."""
    values = {name: request.POST[name][:LONGEST_VALUE] for name in _FIELDS if name in request.POST}
    longest = LONGEST_REASON if request.user.is_staff else LONGEST_WHEN_SIGNED_OUT
    values["reason"] = request.POST.get("reason", "")[:longest]
    others = [each for each in request.session.get(SESSION_KEY, []) if each["page"] != page]
    draft = {"page": page, "why": why, "values": values}
    # The next to sign in on this browser may be someone else.
    draft["author"] = request.POST.get("author", "")[:LONGEST_VALUE]
    request.session[SESSION_KEY] = [*others, draft][-MOST_KEPT:]


def restore_draft(request: HttpRequest, form: forms.Form | None) -> None:
    """Says why nothing was done. If the page no longer has a form, the reason is quoted."""
    drafts = request.session.get(SESSION_KEY, [])
    own = (each for each in drafts if each["author"] in ("", str(request.user.pk)))
    draft = next((each for each in own if each["page"] == request.path), None)
    if draft is None:
        return
    request.session[SESSION_KEY] = [each for each in drafts if each is not draft]
    text, reason = f"Nothing was done. {draft['why']}", draft["values"]["reason"].strip()
    if form is not None:
        form.initial.update(draft["values"])
        text += " What you typed is still in the form." if reason else ""
    elif reason:
        text += f" Your reason was: “{reason}”"
    messages.error(request, text)
