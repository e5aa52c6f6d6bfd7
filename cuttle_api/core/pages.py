"""Plain HTML pages, for links in mail and for errors outside the API."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

BAD_LINK = "This link is incomplete, has expired, or has been used."


def message_page(
    request: HttpRequest, title: str, text: str, status: int = 200, **form: Any
) -> HttpResponse:
    """With a `button`, the page has a form that posts to `action`, or else to itself."""
    context = {"title": title, "text": text, **form}
    return render(request, "pages/message.html", context, status=status)


def site_url(request: HttpRequest) -> str:
    """The address at which the caller reaches this server, for links."""
    return settings.PUBLIC_URL or f"{request.scheme}://{request.get_host()}"


def site_brand(request: HttpRequest) -> dict[str, str]:
    """A context processor. Django's sign-in view has a `site_name` of its own."""
    return {"brand": settings.SITE_NAME}
