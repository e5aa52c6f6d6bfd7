"""The browser client's one page, at each of its addresses. The rest of it is static files."""

import json
from pathlib import Path

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template import Context, Template
from django.views.decorators.http import require_safe

FOLDER = Path(__file__).parents[1] / "web"
ADDRESSES = (
    r"^(?:|new|lobby|leaders|people|bots|history|you|help|tournaments|tournaments/new|one-device"
    r"|decks|learn|puzzles|reports"
    r"|(?:match|invite|replay|leaders|player|tournament|deck|lesson|puzzle)/@?[\w.-]+)/?$"
)


@require_safe
def page(request: HttpRequest) -> HttpResponse:
    # Some browsers don't count a socket as 'self'. Django has checked the host's form.
    sockets = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        f"connect-src 'self' {sockets}; manifest-src 'self'; worker-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    site = {"name": settings.SITE_NAME, "sign_up": settings.SIGN_UP, "guests": settings.GUESTS_ON}
    html = Template((FOLDER / "index.html").read_text(encoding="utf-8")).render(Context(site))
    return HttpResponse(html, headers={"Content-Security-Policy": policy})


@require_safe
def manifest(request: HttpRequest) -> JsonResponse:
    """So that the installed app has this site's name."""
    return JsonResponse(
        {**json.loads((FOLDER / "manifest.json").read_bytes()), "name": settings.SITE_NAME}
    )


@require_safe
def service_worker(request: HttpRequest) -> HttpResponse:
    """From the root, since a worker serves only the paths below its own."""
    return HttpResponse((FOLDER / "service-worker.js").read_bytes(), content_type="text/javascript")
