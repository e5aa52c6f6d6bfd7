from django.urls import path

from games.ratings import api

urlpatterns = [
    path("users/<str:username>", api.ProfileView.as_view()),
    path("users/<str:username>/rating-changes", api.RatingHistoryView.as_view()),
    path("leaderboards/<slug:ruleset_id>", api.LeaderboardView.as_view()),
]
