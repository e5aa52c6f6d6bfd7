from django.urls import path

from games.lobby import api

urlpatterns = [
    path("lobby", api.LobbyView.as_view()),
    path("lobby/live", api.LiveMatchesView.as_view()),
    path("lobby/pair", api.PairingView.as_view()),
]
