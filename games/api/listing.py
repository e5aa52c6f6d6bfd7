"""Lists of a player's matches, for `GET /matches` and for profiles."""

from rest_framework.exceptions import NotFound
from rest_framework.response import Response

from accounts.models import User
from accounts.selectors import user_named
from cuttle_api.core.errors import BadField
from cuttle_api.core.paging import Pagination
from games import selectors
from games.api.base import MatchApiView
from games.history import History, HistoryPagination
from games.models import Match
from games.presenters import present_last_entries, present_match
from games.rules.values import Json

_FILTERS = ("status", "ruleset", "rated", "annulled", "since", "playing", "order")


class MatchListView(MatchApiView):
    def matches_page(self, player: User, query: Json) -> Response:
        history = History(
            player=player,
            reader=self.reader.user,
            opponent=_opponent(query["opponent"]) if "opponent" in query else None,
            **{name: query[name] for name in _FILTERS if name in query},
        )
        matches, pagination = Match.objects.all(), Pagination("urgency", "id")
        if query.get("my_turn"):
            matches = selectors.awaiting(player).filter(id__in=history.unarchived())
        else:
            pagination = HistoryPagination(history)
        found = pagination.paginate_queryset(selectors.with_seats(matches), self.request)
        selectors.prefetch_rating_changes(found)
        views = [present_match(match, self.reader) for match in found]
        if query.get("with"):
            for view, entry in zip(views, present_last_entries(found, self.reader), strict=True):
                view.update({"last_entry": entry} if entry else {})
        return pagination.get_paginated_response(views)


def _opponent(username: str) -> User:
    try:
        return user_named(username, even_inactive=True)
    except NotFound:
        raise BadField("opponent", f"There is no user {username!r}.", "unknown_user") from None
