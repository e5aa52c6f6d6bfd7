from functools import cached_property
from uuid import UUID

from rest_framework.response import Response

from accounts.api.base import ApiView
from accounts.models import Scope
from games.models import Match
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

    def answer(self, match: Match, status: int = 200) -> Response:
        headers = {"ETag": etag_of(match, self.reader)}
        if status == 201 and match.version == 0:
            headers["Location"] = f"/api/v1/matches/{match.id}"
        return Response(present_match(match, self.reader), status, headers=headers)
