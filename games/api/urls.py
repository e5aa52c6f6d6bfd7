from django.urls import include, path

from games.api import (
    blocks,
    clocks,
    exports,
    history,
    lobby,
    matches,
    orders,
    playing,
    reports,
    rulesets,
    seating,
)
from games.notifications import api as notifications
from games.ratings import api as ratings

_of_a_match = [
    path("moves", playing.MovesView.as_view()),
    path("resign", playing.ResignView.as_view()),
    path("draw", playing.DrawView.as_view()),
    path("time", clocks.TimeGiftView.as_view()),
    path("orders", orders.MatchOrdersView.as_view()),
    path("join", seating.JoinView.as_view()),
    path("leave", seating.LeaveView.as_view()),
    path("rematch", seating.RematchView.as_view()),
    path("states/<int:version>", history.PastStateView.as_view()),
    path("cards", rulesets.MatchCardsView.as_view()),
    path("reports", reports.ReportsView.as_view()),
    path("record", history.RecordView.as_view()),
]

urlpatterns = [
    path("matches/<uuid:match_id>/", include(_of_a_match)),
    path("matches/<uuid:match_id>", matches.MatchView.as_view()),
    path("matches", matches.MatchesView.as_view()),
    path("invites/<slug:code>", seating.InvitationView.as_view()),
    path("lobby", lobby.LobbyView.as_view()),
    path("lobby/live", lobby.LiveMatchesView.as_view()),
    path("lobby/pair", lobby.PairingView.as_view()),
    path("me/blocks", blocks.BlocksView.as_view()),
    path("me/blocks/<str:username>", blocks.BlockView.as_view()),
    path("me/orders", orders.DefaultOrdersView.as_view()),
    path("me/vacation", clocks.VacationView.as_view()),
    path("me/export", exports.ExportView.as_view()),
    path("me/records", exports.RecordsView.as_view()),
    path("me/feed", notifications.FeedView.as_view()),
    path("me/notifications", notifications.NotificationsView.as_view()),
    path("webhooks", notifications.WebhooksView.as_view()),
    path("webhooks/<uuid:webhook_id>", notifications.WebhookView.as_view()),
    path("webhooks/<uuid:webhook_id>/deliveries", notifications.DeliveriesView.as_view()),
    path("users/<str:username>", ratings.ProfileView.as_view()),
    path("users/<str:username>/rating-changes", ratings.RatingHistoryView.as_view()),
    path("leaderboards/<slug:ruleset_id>", ratings.LeaderboardView.as_view()),
    path("rulesets", rulesets.RuleSetsView.as_view()),
    path("rulesets/<slug:ruleset_id>", rulesets.RuleSetView.as_view()),
    path("rulesets/<slug:ruleset_id>/decks/<str:deck_id>", rulesets.DeckView.as_view()),
]
