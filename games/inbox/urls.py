from django.urls import path

from games.inbox import api

urlpatterns = [path("me/inbox", api.InboxView.as_view())]
