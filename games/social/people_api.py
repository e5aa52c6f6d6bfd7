"""Finding players, and what they have played."""

from collections import Counter, defaultdict

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.selectors import user_named
from cuttle_api.core.access import ANYONE
from cuttle_api.core.paging import Pagination, page_of
from cuttle_api.core.rate_limits import READ, RateLimit
from cuttle_api.core.schema import operation
from cuttle_api.core.views import single_page
from games.api.base import MatchApiView
from games.api.listing import MatchListView
from games.api.serializers.matches import MatchSerializer
from games.api.serializers.requests import MatchFilterQuery
from games.history import COUNTED, History
from games.rules.values import Json
from games.social import serializers
from games.social.search import users_starting_with


def _results(outcomes: Counter[str]) -> Json:
    return {outcome.value: outcomes[outcome] for outcome in COUNTED}


@extend_schema(tags=["People"])
class SearchView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": RateLimit("search")}

    @operation(
        "search_users", {200: page_of(serializers.PersonSerializer)}, query=serializers.SearchQuery
    )
    def get(self, request: Request) -> Response:
        """Users, by the start of a username or name."""
        users = users_starting_with(self.query(serializers.SearchQuery)["search"])
        pagination = Pagination("rank", "lowered")
        found = pagination.paginate_queryset(users, request)
        return pagination.get_paginated_response(
            serializers.present_people(found, self.reader.user)
        )


@extend_schema(tags=["People"])
class UserMatchesView(MatchListView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("list_user_matches", {200: page_of(MatchSerializer)}, query=MatchFilterQuery)
    def get(self, request: Request, username: str) -> Response:
        """Those of a user's matches that are public, or that you sit in."""
        return self.matches_page(user_named(username), self.query(MatchFilterQuery))


@extend_schema(tags=["People"])
class VersusView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_versus", {200: serializers.VersusSerializer})
    def get(self, request: Request, username: str, other: str) -> Response:
        """A user's results against another, over the matches that you may see."""
        history = History(
            player=user_named(username),
            opponent=user_named(other),
            reader=self.reader.user,
        )
        outcomes: Counter[str] = Counter()
        for tally, count in history.tallies().items():
            outcomes[tally.outcome] += count
        return Response(_results(outcomes))


@extend_schema(tags=["People"])
class ResultsView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("list_results", {200: page_of(serializers.SeatResultsSerializer)})
    def get(self, request: Request, username: str) -> Response:
        """A user's results by rule set, table size and seat, over the matches that you may see."""
        by_seat: dict[tuple[str, int, int | None], Counter[str]] = defaultdict(Counter)
        history = History(player=user_named(username), reader=self.reader.user)
        for tally, count in sorted(history.tallies().items()):
            by_seat[tally[:3]][tally.outcome] = count
        return single_page(
            {"ruleset": ruleset, "seat_count": seat_count, "seat": seat, **_results(outcomes)}
            for (ruleset, seat_count, seat), outcomes in by_seat.items()
        )
