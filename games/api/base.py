from functools import cached_property
from uuid import UUID

from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.views import ApiView
from games.errors import NotSeated
from games.models import Match, Seat
from games.presenters import etag_of, present_match
from games.selectors import Reader, visible_match


class MatchApiView(ApiView):
    @cached_property
    def reader(self) -> Reader:
        if self.optional_grant:
            self.require(Scope.READ)
        return Reader.holding(self.optional_grant, self.site)

    def visible(self, match_id: UUID) -> Match:
        return visible_match(match_id, self.reader.user)

    def seated(self, match_id: UUID) -> tuple[Match, Seat]:
        match = self.visible(match_id)
        if (seat := match.seat_of(self.user)) is None:
            raise NotSeated
        return match, seat

    def match_response(self, match: Match, status: int = 200) -> Response:
        headers = {"ETag": etag_of(match, self.reader)}
        if status == 201 and match.version == 0:
            headers["Location"] = f"/api/v1/matches/{match.id}"
        return Response(present_match(match, self.reader), status, headers=headers)
