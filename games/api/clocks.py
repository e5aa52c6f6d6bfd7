"""Gifts of time, and vacations."""

from uuid import UUID

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.fields import Serializer, WholeNumber, timestamp
from cuttle_api.core.rate_limits import ACCOUNT, MOVE, READ, WRITE
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games import errors
from games.api.base import MatchApiView
from games.api.serializers.matches import MatchSerializer
from games.api.serializers.requests import LONGEST_MOVE, MAX_SEATS
from games.models import Player
from games.rules.referee import OutOfGame
from games.rules.values import Json
from games.selectors import player_of
from games.services import vacations
from games.services.moves import give_rival_time


class GiftSerializer(Serializer):
    seconds = WholeNumber(min_value=1, max_value=LONGEST_MOVE)
    seat = WholeNumber(
        required=False,
        min_value=0,
        max_value=MAX_SEATS - 1,
        help_text="If you have several rivals.",
    )


class NewVacationSerializer(Serializer):
    days = WholeNumber(
        required=False, min_value=1, max_value=366, help_text="Default: all you have."
    )


class VacationSerializer(Serializer):
    until = serializers.DateTimeField(allow_null=True, help_text="Null unless you are away.")
    seconds_left = serializers.IntegerField(help_text="Of this year's allowance.")


def present_vacation(player: Player) -> Json:
    left = vacations.vacation_left(player, timezone.now())
    return {"until": timestamp(player.vacation_until), "seconds_left": int(left.total_seconds())}


@extend_schema(tags=["Playing"])
class TimeGiftView(MatchApiView):
    scopes = {"POST": Scope.PLAY}
    rate_limits = {"POST": MOVE}

    @operation(
        "give_time",
        {200: MatchSerializer},
        body=GiftSerializer,
        errors=[
            errors.NoClock,
            errors.TooManyGifts,
            errors.TournamentMatch,
            errors.NotSeated,
            errors.MatchNotActive,
            OutOfGame,
        ],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Add time to a rival's clock."""
        gift = self.body(GiftSerializer)
        return self.match_response(give_rival_time(match_id=match_id, user=self.user, **gift))


@extend_schema(tags=["Correspondence"])
class VacationView(ApiView):
    scopes = {"GET": Scope.READ, "PUT": Scope.PLAY, "DELETE": Scope.PLAY}
    rate_limits = {"GET": READ, "PUT": ACCOUNT, "DELETE": WRITE}

    @operation("get_vacation", {200: VacationSerializer})
    def get(self, request: Request) -> Response:
        """Whether you are away, and what is left of your allowance."""
        return Response(present_vacation(player_of(self.user)))

    @operation(
        "start_vacation",
        {200: VacationSerializer},
        body=NewVacationSerializer,
        errors=[errors.NoVacationLeft],
    )
    def put(self, request: Request) -> Response:
        """Pause your clocks of a day or more."""
        length = self.body(NewVacationSerializer)
        return Response(present_vacation(vacations.start_vacation(user=self.user, **length)))

    @operation("end_vacation", {204: None})
    def delete(self, request: Request) -> Response:
        """Come back early. Your clocks go on with the time that they had."""
        vacations.end_vacation(user=self.user)
        return Response(status=204)
