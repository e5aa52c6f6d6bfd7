from django.urls import path

from bots.api import accounts, advice, puzzles, retries, roster, trials

urlpatterns = [
    path("bots", roster.BotsView.as_view()),
    path("bot-accounts", accounts.BotAccountsView.as_view()),
    path("bot-accounts/<str:username>", accounts.OneBotAccountView.as_view()),
    path("me/bot-profile", accounts.BotProfileView.as_view()),
    path("matches/<uuid:match_id>/hint", advice.HintView.as_view()),
    path("matches/<uuid:match_id>/analysis", advice.AnalysisView.as_view()),
    path("matches/<uuid:match_id>/moves/<int:version>/attempts", retries.RetryView.as_view()),
    path("puzzles/next", puzzles.NextPuzzleView.as_view()),
    path("puzzles/daily", puzzles.DailyPuzzleView.as_view()),
    path("puzzles/themes", puzzles.PuzzleThemesView.as_view()),
    path("puzzles/<str:puzzle_id>", puzzles.OnePuzzleView.as_view()),
    path("puzzles/<str:puzzle_id>/attempts", puzzles.PuzzleAttemptsView.as_view()),
    path("me/puzzles", puzzles.PuzzleProgressView.as_view()),
    path("decks/<uuid:own_deck_id>/trial", trials.TrialView.as_view()),
]
