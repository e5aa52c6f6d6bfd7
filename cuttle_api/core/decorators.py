"""Rate limits for plain Django views. An `ApiView` declares its own in `rate_limits`."""

import math
from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.urls import URLPattern, URLResolver
from rest_framework.exceptions import Throttled

from cuttle_api.core.errors import error_response
from cuttle_api.core.pages import message_page
from cuttle_api.core.rate_limits import RateLimit

View = Callable[..., HttpResponseBase]


def rate_limited(
    limit: RateLimit, respond: Callable[[HttpRequest, int], HttpResponse] | None = None
) -> Callable[[View], View]:
    """Counts by address. `respond` builds the 429 from the seconds to wait."""

    def decorate(view: View) -> View:
        @wraps(view)
        def limited(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
            try:
                limit.check(request)
                return view(request, *args, **kwargs)
            except Throttled as error:
                seconds = math.ceil(getattr(error, "wait", 1))
                response = (respond or _too_many_requests)(request, seconds)
                response["Retry-After"] = seconds
                return response

        return limited

    return decorate


def rate_limit_all(limit: RateLimit, patterns: Iterable[URLPattern | URLResolver]) -> None:
    """For routes that a library builds, such as the admin's."""
    for pattern in patterns:
        if isinstance(pattern, URLResolver):
            rate_limit_all(limit, pattern.url_patterns)
        else:
            pattern.callback = rate_limited(limit)(pattern.callback)


def _too_many_requests(request: HttpRequest, seconds: int) -> HttpResponse:
    advice = f"Try again in {seconds} s."
    if request.path.startswith("/api/"):
        return error_response(429, Throttled.default_code, f"Too many requests. {advice}")
    return message_page(request, "Too many attempts", advice, status=429)
