from django.urls import include, path

from games.api import clocks, guides, history, matches, playing, rulesets, seating

_match_routes = [
    path("moves", playing.MovesView.as_view()),
    path("resign", playing.ResignView.as_view()),
    path("concede", playing.ConcedeView.as_view()),
    path("abort", playing.AbortView.as_view()),
    path("draw", playing.DrawView.as_view()),
    path("time", clocks.TimeGiftView.as_view()),
    path("join", seating.JoinView.as_view()),
    path("leave", seating.LeaveView.as_view()),
    path("decline", seating.DeclineView.as_view()),
    path("rematch", seating.RematchView.as_view()),
    path("states/<int:version>", history.PastStateView.as_view()),
    path("cards", rulesets.MatchCardsView.as_view()),
    path("guide", guides.GuideView.as_view()),
    path("record", history.RecordView.as_view()),
]

urlpatterns = [
    path("matches/<uuid:match_id>/", include(_match_routes)),
    path("matches/<uuid:match_id>", matches.MatchView.as_view()),
    path("matches", matches.MatchesView.as_view()),
    path("invites/<slug:code>", seating.InvitationView.as_view()),
    path("me/vacation", clocks.VacationView.as_view()),
    path("rulesets", rulesets.RuleSetsView.as_view()),
    path("rulesets/<slug:ruleset_id>", rulesets.RuleSetView.as_view()),
    path("rulesets/<slug:ruleset_id>/guide", guides.RuleSetGuideView.as_view()),
    path("rulesets/<slug:ruleset_id>/decks/<str:deck_id>", rulesets.DeckView.as_view()),
]
