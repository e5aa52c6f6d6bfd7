"""Keeps a form that was not carried out, in the session, until its page is next shown."""

from typing import Final, TypedDict

from django import forms
from django.contrib import messages
from django.core.signing import BadSignature, Signer
from django.http import HttpRequest

SESSION_KEY: Final = "drafts"
MOST_KEPT = 5
LONGEST_TEXT, LONGEST_FROM_A_STRANGER, LONGEST_VALUE = 20_000, 2_000, 100
_FIELDS = (
    *("nonce", "action", "seat", "minutes", "name", "username", "description"),
    *("status", "outcome", "seen_revision"),
)
_SALT = "draft author"


class Draft(TypedDict):
    page: str
    why: str
    author: str
    text: str
    """The reason for an act, or a report's notes."""
    values: dict[str, str]


def signed_author(request: HttpRequest) -> str:
    """For a form's hidden `author`, which says who was shown it after their session has ended."""
    return Signer(salt=_SALT).sign(str(request.user.pk))


def keep_draft(request: HttpRequest, page: str, why: str, text_field: str = "reason") -> None:
    """`page` is the path of the page that has the form."""
    author, sent = _author(request), request.POST
    longest = LONGEST_TEXT if author else LONGEST_FROM_A_STRANGER
    values = {name: sent[name][:LONGEST_VALUE] for name in _FIELDS if name in sent}
    text = sent.get(text_field, "")[:longest]
    draft = Draft(page=page, why=why, author=author, text=text, values=values)
    others = [each for each in request.session.get(SESSION_KEY, []) if each["page"] != page]
    request.session[SESSION_KEY] = [*others, draft][-MOST_KEPT:]


def take_draft(request: HttpRequest) -> Draft | None:
    """This page's. Whoever signed in next on this browser may not be its author."""
    drafts: list[Draft] = request.session.get(SESSION_KEY, [])
    for draft in drafts:
        if draft["page"] == request.path and draft["author"] in ("", str(request.user.pk)):
            request.session[SESSION_KEY] = [each for each in drafts if each is not draft]
            return draft
    return None


def restore_draft(request: HttpRequest, form: forms.Form | None) -> None:
    """Says why nothing was done. If the page no longer has a form, the reason is quoted."""
    draft = take_draft(request)
    if draft is None:
        return
    told, reason = f"Nothing was done. {draft['why']}", draft["text"].strip()
    if form is not None:
        form.initial.update(draft["values"], reason=draft["text"])
        told += " What you typed is still in the form." if reason else ""
    elif reason:
        told += f" Your reason was: “{reason}”"
    messages.error(request, told)


def _author(request: HttpRequest) -> str:
    try:
        return Signer(salt=_SALT).unsign(request.POST.get("author", ""))
    except BadSignature:
        return str(request.user.pk) if request.user.is_staff else ""
