"""The browser client's one page, at each of its addresses. The rest of it is static files."""

from pathlib import Path

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

FOLDER = Path(__file__).with_name("web")
ADDRESSES = r"^(?:|new|lobby|leaders|you|help|(?:match|invite|replay|leaders|player)/[\w.-]+)/?$"


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    # Some browsers don't count a socket as 'self'. Django has checked the host's form.
    sockets = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' {sockets}; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return HttpResponse(
        (FOLDER / "index.html").read_bytes(), headers={"Content-Security-Policy": policy}
    )


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """From the root, since a worker serves only the paths below its own."""
    return HttpResponse((FOLDER / "service-worker.js").read_bytes(), content_type="text/javascript")
