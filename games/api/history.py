"""Past states and records. Neither writes or pushes anything."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE
from cuttle_api.core.rate_limits import READ, RateLimit
from cuttle_api.core.schema import operation
from games.api.base import MatchApiView
from games.api.serializers.matches import MatchSerializer, RecordSerializer
from games.api.serializers.requests import PastStateQuery
from games.errors import MatchNotFinished
from games.presenters import present_past
from games.records import record_of


@extend_schema(tags=["History"])
class PastStateView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": RateLimit("past_state")}

    @operation(
        "get_past_state", {200: MatchSerializer}, query=PastStateQuery, errors=[MatchNotFinished]
    )
    def get(self, request: Request, match_id: UUID, version: int) -> Response:
        """The match as you saw it at a version. Version 0 is the deal."""
        match = self.visible(match_id)
        if not match.is_dealt or version > match.version:
            raise NotFound("This match has not reached that version.")
        all_hands = "hands" in self.query(PastStateQuery)
        if all_hands and not match.has_record:
            raise MatchNotFinished
        return Response(present_past(match, self.reader, version, all_hands))


@extend_schema(tags=["History"])
class RecordView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_record", {200: RecordSerializer}, errors=[MatchNotFinished])
    def get(self, request: Request, match_id: UUID) -> Response:
        """A finished match whole, hands and seed included: enough to replay it offline."""
        match = self.visible(match_id)
        if not match.has_record:
            raise MatchNotFinished
        return Response(record_of(match))
