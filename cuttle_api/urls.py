from django.urls import include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularSwaggerSplitView

from accounts import pages
from cuttle_api.contract.asyncapi import asyncapi_view
from cuttle_api.contract.openapi import schema_view
from cuttle_api.core.decorators import rate_limited
from cuttle_api.core.rate_limits import PAGE
from cuttle_api.monitoring import health
from cuttle_api.monitoring.metrics import metrics_view
from cuttle_api.review import admin
from cuttle_api.server import browser_client, error_handlers
from games.notifications.unsubscribe import unsubscribe

_page = rate_limited(PAGE)

urlpatterns = [
    path("api/v1/", include("games.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("bots.api.urls")),
    path("api/v1/schema", _page(schema_view), name="schema"),
    path("api/v1/asyncapi", _page(asyncapi_view)),
    path("api/v1/docs", _page(SpectacularSwaggerSplitView.as_view(url_name="schema")), name="docs"),
    path("", include("accounts.oauth.urls")),
    path("account/verify", pages.verify),
    path("account/reset", pages.reset),
    path("account/undo-email-change", pages.undo_email_change),
    path("account/unsubscribe", unsubscribe),
    path("admin", _page(RedirectView.as_view(pattern_name="admin:index"))),
    path("admin/", admin.site.urls),
    # No rate limit: a 429 to a probe would take a healthy process out of service.
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", metrics_view),
    path("manifest.json", _page(browser_client.manifest)),
    path("service-worker.js", _page(browser_client.service_worker)),
    re_path(browser_client.ADDRESSES, _page(browser_client.page)),
]

handler400 = error_handlers.bad_request
handler403 = error_handlers.forbidden
handler404 = error_handlers.not_found
handler500 = error_handlers.server_error
