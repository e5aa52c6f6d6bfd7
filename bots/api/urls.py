from django.urls import path

from bots.api import roster

urlpatterns = [path("bots", roster.BotsView.as_view())]
