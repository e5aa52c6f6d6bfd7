from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from bots.retries import retry
from cuttle_api.core.access import Scope
from cuttle_api.core.rate_limits import RateLimit
from cuttle_api.core.schema import operation
from games.api.base import MatchApiView
from games.api.serializers.practice import AttemptSerializer, LineOrGiveUpSerializer
from games.errors import MatchNotFinished, NotSeated
from games.labels import labels_of
from games.practice import present_attempt
from games.rules.referee import MOVE
from games.rules.values import IllegalMove, InvalidMove
from games.selectors import entries_after


@extend_schema(tags=["Learning"])
class RetryView(MatchApiView):
    scopes = {"POST": Scope.READ}
    rate_limits = {"POST": RateLimit("attempt")}

    @operation(
        "attempt_move_again",
        {200: AttemptSerializer},
        body=LineOrGiveUpSerializer,
        errors=[NotSeated, MatchNotFinished, InvalidMove, IllegalMove],
    )
    def post(self, request: Request, match_id: UUID, version: int) -> Response:
        """Try another move in place of one of yours, in a finished match. It changes nothing."""
        match, seat = self.seated(match_id)
        body = self.body(LineOrGiveUpSerializer)
        if not match.has_record:
            raise MatchNotFinished
        own_moves = entries_after(match, 0).filter(kind=MOVE, seat=seat.number)
        if version > match.version or not (entry := own_moves.filter(version=version).first()):
            raise NotFound("You made no move at that version.")
        if body["moves"] or body["give_up"]:
            self.check_limit(RateLimit("retry"))
        attempt = retry(match, entry, body["moves"], body["give_up"])
        return Response(present_attempt(attempt, match.ruleset, labels_of(match)))
