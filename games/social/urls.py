from django.urls import path

from games.social import api, people_api

urlpatterns = [
    path("me/blocks", api.BlocksView.as_view()),
    path("me/blocks/<str:username>", api.BlockView.as_view()),
    path("me/following", api.FollowingView.as_view()),
    path("me/following/<str:username>", api.FollowView.as_view()),
    path("me/privacy", api.PrivacyView.as_view()),
    path("users", people_api.SearchView.as_view()),
    path("users/<str:username>/matches", people_api.UserMatchesView.as_view()),
    path("users/<str:username>/results", people_api.ResultsView.as_view()),
    path("users/<str:username>/versus/<str:other>", people_api.VersusView.as_view()),
]
