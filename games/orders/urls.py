from django.urls import path

from games.orders import api, plans_api

urlpatterns = [
    path("matches/<uuid:match_id>/orders", api.MatchOrdersView.as_view()),
    path("matches/<uuid:match_id>/plan", plans_api.PlanView.as_view()),
    path("matches/<uuid:match_id>/plan/guide", plans_api.PlanGuideView.as_view()),
    path("me/orders", api.DefaultOrdersView.as_view()),
]
