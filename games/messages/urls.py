from django.urls import path

from games.messages import api

urlpatterns = [
    path("matches/<uuid:match_id>/messages", api.MessagesView.as_view()),
    path("matches/<uuid:match_id>/conversation", api.ConversationView.as_view()),
    path("matches/<uuid:match_id>/note", api.NoteView.as_view()),
]
