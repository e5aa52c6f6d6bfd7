from django.urls import path

from games.notifications import api, app_api, push_api

_OF_AN_APP = "apps/<slug:client_id>/webhooks"

urlpatterns = [
    path(_OF_AN_APP, app_api.AppWebhooksView.as_view()),
    path(f"{_OF_AN_APP}/<uuid:webhook_id>", app_api.AppWebhookView.as_view()),
    path(f"{_OF_AN_APP}/<uuid:webhook_id>/deliveries", app_api.AppDeliveriesView.as_view()),
    path("me/feed", api.FeedView.as_view()),
    path("me/notifications", api.NotificationsView.as_view()),
    path("me/push-subscriptions", push_api.PushSubscriptionsView.as_view()),
    path("push-key", push_api.PushKeyView.as_view()),
    path("webhooks", api.WebhooksView.as_view()),
    path("webhooks/<uuid:webhook_id>", api.WebhookView.as_view()),
    path("webhooks/<uuid:webhook_id>/deliveries", api.DeliveriesView.as_view()),
]
