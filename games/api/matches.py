"""Creating, listing and reading matches."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import NEW_MATCH, READ
from cuttle_api.core.schema import operation
from games.api.base import MatchApiView
from games.api.headers import IDEMPOTENCY_KEY, IF_NONE_MATCH, held_etags, idempotency_key
from games.api.listing import MatchListView
from games.api.serializers.matches import MatchSerializer
from games.api.serializers.requests import MatchListQuery, MatchQuery, NewMatchSerializer
from games.errors import NOT_ADMITTED, IdempotencyKeyReused, TooManyOffers
from games.live.long_polls import LongPollView, hold
from games.presenters import etag_of
from games.services.creation import MatchRequest, create_match
from games.services.grace import come_to_table


@extend_schema(tags=["Matches"])
class MatchesView(MatchListView):
    scopes = {"GET": Scope.READ, "POST": Scope.PLAY}
    rate_limits = {"GET": READ, "POST": NEW_MATCH}

    @operation("list_matches", {200: page_of(MatchSerializer)}, query=MatchListQuery)
    def get(self, request: Request) -> Response:
        """Your matches and challenges, newest first."""
        return self.matches_page(self.user, self.query(MatchListQuery))

    @operation(
        "create_match",
        {201: MatchSerializer},
        body=NewMatchSerializer,
        headers=[IDEMPOTENCY_KEY],
        errors=[IdempotencyKeyReused, TooManyOffers, *NOT_ADMITTED],
    )
    def post(self, request: Request) -> Response:
        """Create a match. It is dealt as soon as every seat is taken."""
        key = idempotency_key(request)
        wanted = MatchRequest(**self.body(NewMatchSerializer))
        match = create_match(creator=self.user, request=wanted, idempotency_key=key)
        return self.match_response(match, 201)


@extend_schema(tags=["Matches"])
class MatchView(LongPollView, MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation(
        "get_match", {200: MatchSerializer, 304: None}, query=MatchQuery, headers=[IF_NONE_MATCH]
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """A match as you may see it, at once or as a long poll."""
        query = self.query(MatchQuery)
        match = self.visible(match_id)
        is_looking = self.reader.may_play and not query.get("background")
        if is_looking:
            match = come_to_table(match, self.reader)
        etag = etag_of(match, self.reader)
        held = held_etags(request)

        nothing_new = [etag in held] if held else []
        if "after" in query:
            nothing_new.append(match.version <= query["after"] and not match.has_ended)
        wait = query.get("wait", 0) if nothing_new and all(nothing_new) else 0
        is_in_crowd = self.reader.is_in_crowd_at(match)
        if wait and hold(request, wait, match.revision, is_looking, is_in_crowd):
            return Response(status=204)
        if etag in held:
            return Response(status=304, headers={"ETag": etag})
        return self.match_response(match)
