from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.paging import Pagination, page_of
from cuttle_api.core.rate_limits import NEW_MATCH, READ
from cuttle_api.core.schema import operation
from games import errors, selectors
from games.api.base import MatchApiView
from games.api.serializers.matches import MatchSerializer, TermsSerializer
from games.lobby.serializers import LobbyQuery, PairingSerializer
from games.lobby.services import pair
from games.models import Match, Rivals, Status, Visibility
from games.presenters import present_terms
from games.rules.catalogue import RULESETS_BY_GAME
from games.services.creation import MatchRequest

_CLOCKS: dict[str, dict[str, object]] = {
    "none": {"clock__isnull": True},
    "per_move": {"clock__has_key": "per_move"},
    "bank": {"clock__has_key": "bank"},
}


class _Listing(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    def listed(self, matches: QuerySet[Match]) -> Response:
        if self.optional_grant:
            self.require(Scope.READ)
        query = self.query(LobbyQuery)
        plain = {name: query[name] for name in ("ruleset", "rated", "seat_count") if name in query}
        matches = matches.filter(**plain, **_CLOCKS.get(query.get("clock", ""), {}))
        if "game" in query:
            matches = matches.filter(ruleset__in=RULESETS_BY_GAME[query["game"]])
        return self.page(
            selectors.with_seats(matches), Pagination("-created_at", "id"), present_terms
        )


@extend_schema(tags=["Lobby"])
class LobbyView(_Listing):
    @operation("list_open_matches", {200: page_of(TermsSerializer)}, query=LobbyQuery)
    def get(self, request: Request) -> Response:
        """Matches with an open seat, newest first."""
        return self.listed(selectors.open_matches(self.reader.user))


@extend_schema(tags=["Lobby"])
class LiveMatchesView(_Listing):
    @operation("list_live_matches", {200: page_of(TermsSerializer)}, query=LobbyQuery)
    def get(self, request: Request) -> Response:
        """Public matches that are being played, newest first."""
        return self.listed(Match.objects.filter(status=Status.ACTIVE, visibility=Visibility.PUBLIC))


@extend_schema(tags=["Lobby"])
class PairingView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": NEW_MATCH}

    @operation(
        "pair",
        {200: MatchSerializer, 201: MatchSerializer},
        body=PairingSerializer,
        errors=[*errors.NOT_ADMITTED, errors.TooManyOffers],
    )
    def post(self, request: Request) -> Response:
        """Join an open match on these terms (200), or open one (201)."""
        terms = self.body(PairingSerializer)
        seats = ["me", *["open"] * (terms.pop("seat_count", 2) - 1)]
        pairing = pair(
            user=self.user,
            rivals=terms.pop("rivals", Rivals.ANYONE),
            any_visibility="visibility" not in terms,
            request=MatchRequest(seats=seats, **terms),
        )
        return self.match_response(pairing.match, 201 if pairing.created else 200)
