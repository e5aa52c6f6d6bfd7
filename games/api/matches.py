"""Creating, listing and reading matches."""

import re
from uuid import UUID

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ANYONE
from accounts.api.paging import Pages, page_of
from accounts.api.schema import operation
from accounts.errors import BadField
from accounts.models import Scope
from games import selectors
from games.api.base import MatchApiView
from games.api.requests import MatchListQuery, MatchQuery, NewMatchSerializer
from games.api.shapes.matches import MatchSerializer
from games.errors import NOT_ADMITTED, IdempotencyKeyReused, TooManyOffers
from games.live.long_polls import hold
from games.presenters import etag_of, present_match
from games.services.creation import MatchRequest, create_match

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    location="header",
    description="Up to 255 ASCII characters. Sending it again answers with the same match.",
)
IF_NONE_MATCH = OpenApiParameter(
    "If-None-Match", location="header", description="An ETag. News is any later revision."
)


@extend_schema(tags=["Matches"])
class MatchesView(MatchApiView):
    scopes = {"GET": Scope.READ, "POST": Scope.PLAY}

    @operation("list_matches", {200: page_of(MatchSerializer)}, query=MatchListQuery)
    def get(self, request: Request) -> Response:
        """Your matches and challenges, newest first."""
        query = self.query(MatchListQuery)
        if query.get("my_turn"):
            matches, pages = selectors.awaiting(self.user), Pages("urgency", "id")
        else:
            matches, pages = selectors.matches_of(self.user), Pages("-created_at", "id")
        if "status" in query:
            matches = matches.filter(status=query["status"])
        return self.page(
            selectors.with_seats(matches), pages, lambda match: present_match(match, self.reader)
        )

    @operation(
        "create_match",
        {201: MatchSerializer},
        body=NewMatchSerializer,
        headers=[IDEMPOTENCY_KEY],
        refusals=[IdempotencyKeyReused, TooManyOffers, *NOT_ADMITTED],
    )
    def post(self, request: Request) -> Response:
        """Create a match. It is dealt as soon as every seat is taken."""
        rate_limits.spend("new_match", self.user.id)
        key = request.headers.get(IDEMPOTENCY_KEY.name) or None
        if key and not re.fullmatch(r"[ -~]{1,255}", key):
            raise BadField(IDEMPOTENCY_KEY.name, "Use up to 255 printable ASCII characters.")
        wanted = MatchRequest(**self.body(NewMatchSerializer))
        match = create_match(creator=self.user, request=wanted, idempotency_key=key)
        return self.answer(match, 201)


@extend_schema(tags=["Matches"])
class MatchView(MatchApiView):
    scopes = {"GET": ANYONE}

    @operation(
        "get_match", {200: MatchSerializer, 304: None}, query=MatchQuery, headers=[IF_NONE_MATCH]
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """A match as you may see it, at once or as a long poll."""
        query = self.query(MatchQuery)
        match = self.visible(match_id)
        etag = etag_of(match, self.reader)
        # A proxy that compresses the answer marks its tag as weak.
        held = [
            tag.removeprefix("W/") for tag in parse_etags(request.headers.get("If-None-Match", ""))
        ]

        nothing_new = [etag in held] if held else []
        if "after" in query:
            nothing_new.append(match.version <= query["after"] and not match.has_ended)
        if nothing_new and all(nothing_new) and hold(request, match, query.get("wait", 0)):
            return Response(status=204)
        if etag in held:
            return Response(status=304, headers={"ETag": etag})
        return self.answer(match)
