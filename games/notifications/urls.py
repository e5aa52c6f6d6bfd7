from django.urls import path

from games.notifications import api, push_api

urlpatterns = [
    path("me/feed", api.FeedView.as_view()),
    path("me/notifications", api.NotificationsView.as_view()),
    path("me/push-subscriptions", push_api.PushSubscriptionsView.as_view()),
    path("push-key", push_api.PushKeyView.as_view()),
    path("webhooks", api.WebhooksView.as_view()),
    path("webhooks/<uuid:webhook_id>", api.WebhookView.as_view()),
    path("webhooks/<uuid:webhook_id>/deliveries", api.DeliveriesView.as_view()),
]
