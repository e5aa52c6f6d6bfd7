"""What every form that acts goes through. Each ends on a page that says what became of it."""

from collections.abc import Callable
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlencode

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.admin import AdminSite
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import CsrfViewMiddleware
from django.shortcuts import redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from rest_framework.exceptions import APIException

from cuttle_api.review.drafts import keep_draft
from cuttle_api.review.receipts import once
from games.rules.values import RulesError

View = Callable[..., HttpResponse]
Form = TypeVar("Form", bound=forms.Form)

_POSITION = ("as", "at")


class Refused(Exception):
    """Its text tells the moderator why nothing was done."""


def valid(form: Form) -> Form:
    if not form.is_valid():
        raise Refused(" ".join(str(each) for errors in form.errors.values() for each in errors))
    return form


def act_view(
    site: AdminSite, page: str, act: Callable[..., str], then: Callable[..., str] | None = None
) -> View:
    """`act` returns what it did. `then` gives the address to go on to, if that is not `page`."""

    def view(request: HttpRequest, **ids: Any) -> HttpResponse:
        path = reverse(page, args=list(ids.values()))
        try:
            messages.success(request, once(request, lambda: act(request, **ids)))
        except (Refused, APIException, RulesError) as refusal:
            keep_draft(request, path, str(refusal))
            return back_to(request, path)
        except PermissionDenied:
            keep_draft(request, path, "You lack the permission, or you are involved yourself.")
            raise
        return redirect(then(**ids)) if then else back_to(request, path)

    return form_view(site, page, view)


def form_view(site: AdminSite, page: str, view: View) -> View:
    """In place of `admin_view`, for a POST from the page named `page`, which takes the same ids."""

    @csrf_exempt
    @never_cache
    def guarded(request: HttpRequest, **ids: Any) -> HttpResponse:
        path = reverse(page, args=list(ids.values()))
        if request.method != "POST":
            return back_to(request, path)
        return turn_back(site, request, path) or view(request, **ids)

    return guarded


def turn_back(
    site: AdminSite, request: HttpRequest, path: str, text_field: str = "reason"
) -> HttpResponse | None:
    """For a POST with no session or a stale CSRF token. Django's answer would lose the text."""
    refusal = _csrf_failure(request)
    if refusal and _is_from_another_site(request):
        return refusal
    if not site.has_permission(request):
        keep_draft(request, path, "Your session had ended. Now you can try again.", text_field)
        messages.warning(request, "Sign in again, and you get back what you typed.")
        return redirect_to_login(_with_position(request, path), reverse("admin:login"))
    if refusal:
        why = "That page was from before you last signed in. Try again."
        keep_draft(request, path, why, text_field)
        return back_to(request, path)
    return None


def back_to(request: HttpRequest, path: str) -> HttpResponse:
    return redirect(_with_position(request, path))


def _with_position(request: HttpRequest, path: str) -> str:
    """The viewpoint and position on show: in the form's address, or else in its page's."""
    query = request.GET.dict()
    page, _, pages_query = request.headers.get("Referer", "").partition("?")
    if not query and page.endswith(path):
        query = dict(parse_qsl(pages_query))
    kept = urlencode({name: query[name] for name in _POSITION if name in query})
    return f"{path}?{kept}" if kept else path


def _csrf_failure(request: HttpRequest) -> HttpResponse | None:
    def protected(_: HttpRequest) -> HttpResponse:
        return HttpResponse()

    return CsrfViewMiddleware(protected).process_view(request, protected, (), {})


def _is_from_another_site(request: HttpRequest) -> bool:
    """Such a site must not get to fill in a moderator's form, or to replace their session."""
    own = (f"{request.scheme}://{request.get_host()}", settings.PUBLIC_URL.lower())
    return "Origin" in request.headers and request.headers["Origin"] not in own
