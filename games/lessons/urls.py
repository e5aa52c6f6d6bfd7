from django.urls import path

from games.lessons import api

urlpatterns = [
    path("lessons", api.LessonsView.as_view()),
    path("lessons/<slug:lesson_id>", api.LessonView.as_view()),
    path("lessons/<slug:lesson_id>/attempts", api.LessonAttemptsView.as_view()),
]
