from django.urls import include, path

from games.tournaments import actions_api, api

_routes = [
    path("standings", api.StandingsView.as_view()),
    path("standings.csv", api.StandingsCsvView.as_view()),
    path("pairings", api.PairingsView.as_view()),
    path("pairings.csv", api.PairingsCsvView.as_view()),
    path("bracket", api.BracketView.as_view()),
    path("log", api.LogView.as_view()),
    path("join", actions_api.JoinView.as_view()),
    path("leave", actions_api.LeaveView.as_view()),
    path("entrants", actions_api.EntrantsView.as_view()),
    path("entrants/<str:username>", actions_api.EntrantView.as_view()),
    path("start", actions_api.StartView.as_view()),
    path("cancel", actions_api.CancelView.as_view()),
    path("pairings/<uuid:pairing_id>/decide", actions_api.DecideView.as_view()),
    path("pairings/<uuid:pairing_id>/time", actions_api.TimeView.as_view()),
]

urlpatterns = [
    path("tournaments/<uuid:tournament_id>/", include(_routes)),
    path("tournaments/<uuid:tournament_id>", api.TournamentView.as_view()),
    path("tournaments", api.TournamentsView.as_view()),
]
