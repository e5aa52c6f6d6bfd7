from django.urls import path

from games.reports import api

urlpatterns = [
    path("matches/<uuid:match_id>/reports", api.ReportsView.as_view()),
    path("me/reports", api.OwnReportsView.as_view()),
]
