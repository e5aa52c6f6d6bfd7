"""Errors under /admin/ as pages of the dashboard, whichever layer refused the request."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from cuttle_api.review.admin import site
from cuttle_api.review.wording import duration

View = Callable[[HttpRequest], HttpResponse]

_ERRORS = {
    400: ("Bad request", "This address or form has something that the dashboard does not accept."),
    403: ("Not allowed", "You lack the permission, or this is about you or your own match."),
    404: ("Not found", "There is nothing at this address."),
    405: ("Not a page to open", "This address works only from its own button or link."),
    429: ("Too many attempts", "Try again in {wait}."),
    500: ("Something went wrong", "The server's log has the cause."),
    503: ("Not available", "The database is not answering. Try again in a moment."),
}
_STALE_FORM = ("This form has expired", "Nothing was done. Go back, reload the page and try again.")
_IN_EVERY_PAGE = b"review/review.css"


def error_pages(get_response: View) -> View:
    """Keeps the status and the headers, and any page of the dashboard, such as a refused form."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        is_error = response.status_code in _ERRORS and request.path_info.startswith("/admin/")
        if is_error and _IN_EVERY_PAGE not in response.content:
            response.content = _page(request, response)
            response["Content-Type"] = "text/html; charset=utf-8"
        return response

    return middleware


def _page(request: HttpRequest, response: HttpResponse) -> str:
    title, text = _ERRORS[response.status_code]
    if response.status_code == 403 and not getattr(request, "csrf_processing_done", False):
        title, text = _STALE_FORM
    context = {
        "title": title,
        "text": text.format(wait=duration(int(response.get("Retry-After", "1")))),
        "site_header": site.site_header,
        "site_title": site.site_title,
    }
    if response.status_code >= 500:
        # Finding out who is signed in would need the database, which may be what failed.
        return render_to_string("review/error.html", context)
    return render_to_string("review/error.html", {**site.each_context(request), **context}, request)
