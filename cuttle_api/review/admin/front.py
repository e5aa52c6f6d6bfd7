from typing import Any

from django.conf import settings
from django.contrib.admin import AdminSite
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.sign_in import limit_sign_ins
from cuttle_api.core.decorators import rate_limit_all
from cuttle_api.core.rate_limits import PAGE
from cuttle_api.review import drafts
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.message_acts import message_urls
from cuttle_api.review.dashboard import dashboard


class ReviewSite(AdminSite):
    site_header = site_title = f"{settings.SITE_NAME} review"
    index_title = "How the service is doing"
    index_template = "review/front.html"
    enable_nav_sidebar = False

    def index(self, request: HttpRequest, extra_context: Any = None) -> TemplateResponse:
        staff = staff_of(request)
        return super().index(
            request, dashboard(staff) if staff.has_perm("games.view_match") else {}
        )

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        # Django empties the session if it was another account's, such as the moderator's player.
        kept = request.session.get(drafts.SESSION_KEY)
        response = super().login(request, extra_context)
        if kept:
            request.session[drafts.SESSION_KEY] = kept
        return response

    def get_urls(self) -> list[Any]:
        urls: list[Any] = [*message_urls(self), *super().get_urls()]
        for url in urls:
            if getattr(url, "name", None) == "login":
                url.callback = limit_sign_ins(url.callback)
        rate_limit_all(PAGE, urls)
        return urls
