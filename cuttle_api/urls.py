from django.urls import include, path, re_path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularSwaggerSplitView

from accounts import pages
from cuttle_api import client, health
from cuttle_api.contract.asyncapi import asyncapi_view
from cuttle_api.contract.openapi import schema_view
from cuttle_api.http import errors
from cuttle_api.metrics import metrics_view
from cuttle_api.review import admin
from games.notifications.pages import unsubscribe

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("bots.api.urls")),
    path("api/v1/schema", schema_view, name="schema"),
    path("api/v1/asyncapi", asyncapi_view),
    path("", include("accounts.oauth.urls")),
    path("api/v1/docs", SpectacularSwaggerSplitView.as_view(url_name="schema"), name="docs"),
    path("account/verify", pages.verify),
    path("account/reset", pages.reset),
    path("account/unsubscribe", unsubscribe),
    path("admin", RedirectView.as_view(pattern_name="admin:index")),
    path("admin/", admin.site.urls),
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("metrics", metrics_view),
    path("service-worker.js", client.service_worker),
    re_path(client.ADDRESSES, client.page),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
