"""Finding a match to join or to watch."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ANYONE
from accounts.api.paging import Pages, page_of
from accounts.api.schema import operation
from accounts.models import Scope
from games import errors, selectors
from games.api.base import MatchApiView
from games.api.requests import LobbyQuery, PairingSerializer
from games.api.shapes.matches import MatchSerializer, TermsSerializer
from games.models import Match, Status, Visibility
from games.presenters import present_terms
from games.rules.catalogue import RULESETS_BY_GAME
from games.services.creation import MatchRequest
from games.services.pairing import pair

_CLOCKS: dict[str, dict[str, object]] = {
    "none": {"clock__isnull": True},
    "per_move": {"clock__has_key": "per_move"},
    "bank": {"clock__has_key": "bank"},
}


class _Listing(MatchApiView):
    scopes = {"GET": ANYONE}

    def listed(self, matches: QuerySet[Match]) -> Response:
        if self.optional_grant:
            self.require(Scope.READ)
        query = self.query(LobbyQuery)
        plain = {name: query[name] for name in ("ruleset", "rated", "seat_count") if name in query}
        matches = matches.filter(**plain, **_CLOCKS.get(query.get("clock", ""), {}))
        if "game" in query:
            matches = matches.filter(ruleset__in=RULESETS_BY_GAME[query["game"]])
        return self.page(selectors.with_seats(matches), Pages("-created_at", "id"), present_terms)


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

    @operation(
        "pair",
        {200: MatchSerializer, 201: MatchSerializer},
        body=PairingSerializer,
        refusals=[*errors.NOT_ADMITTED, errors.TooManyOffers],
    )
    def post(self, request: Request) -> Response:
        """Join an open match on these terms (200), or open one (201)."""
        rate_limits.spend("new_match", self.user.id)
        terms = self.body(PairingSerializer)
        seats = ["me", *["open"] * (terms.pop("seat_count", 2) - 1)]
        pairing = pair(user=self.user, request=MatchRequest(seats=seats, **terms))
        return self.answer(pairing.match, 201 if pairing.created else 200)
