from django.urls import path

from bots.api import advice, roster

urlpatterns = [
    path("bots", roster.BotsView.as_view()),
    path("matches/<uuid:match_id>/hint", advice.HintView.as_view()),
    path("matches/<uuid:match_id>/analysis", advice.AnalysisView.as_view()),
]
