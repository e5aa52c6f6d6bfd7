from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from cuttle_api.heartbeat import heart

View = Callable[[HttpRequest], HttpResponse]


def api_conventions(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        request.get_host()  # Refuses a name that this server does not answer to.
        if request.method not in ("GET", "HEAD", "OPTIONS"):
            heart.catch_up()
        if request.path_info.startswith(("/api/", "/healthz", "/readyz")):
            # A redirect would turn a POST into a GET in many clients.
            request.path_info = request.path_info.removesuffix("/")
        response = get_response(request)
        # An answer may hold a hand: no shared cache may keep it, or give it to another token.
        response.setdefault("Cache-Control", "private, no-cache")
        response.setdefault("Vary", "Authorization")
        if not response.streaming and response.status_code not in (204, 304):
            response["Content-Length"] = len(response.content)
        return response

    return middleware
