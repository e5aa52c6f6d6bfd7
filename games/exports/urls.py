from django.urls import path

from games.exports import api

urlpatterns = [
    path("me/export", api.ExportView.as_view()),
    path("me/records", api.RecordsView.as_view()),
    path("records", api.PublicRecordsView.as_view()),
]
