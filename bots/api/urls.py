from django.urls import path

from bots.api import accounts, advice, roster, trials

urlpatterns = [
    path("bots", roster.BotsView.as_view()),
    path("bot-accounts", accounts.BotAccountsView.as_view()),
    path("bot-accounts/<str:username>", accounts.OneBotAccountView.as_view()),
    path("me/bot-profile", accounts.BotProfileView.as_view()),
    path("matches/<uuid:match_id>/hint", advice.HintView.as_view()),
    path("matches/<uuid:match_id>/analysis", advice.AnalysisView.as_view()),
    path("decks/<uuid:own_deck_id>/trial", trials.TrialView.as_view()),
]
