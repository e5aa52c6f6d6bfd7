"""Gifts of time, and vacations."""

from uuid import UUID

from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ApiView
from accounts.api.fields import WholeNumber, timestamp
from accounts.api.schema import operation
from accounts.models import Scope
from games import errors
from games.api.base import MatchApiView
from games.api.requests import LONGEST_MOVE, MAX_SEATS
from games.api.shapes.common import Shape
from games.api.shapes.matches import MatchSerializer
from games.models import Player
from games.rules.referee import OutOfGame
from games.rules.values import Json
from games.selectors import player_of
from games.services import vacations
from games.services.moves import give_rival_time


class GiftSerializer(Shape):
    seconds = WholeNumber(min_value=1, max_value=LONGEST_MOVE)
    seat = WholeNumber(
        required=False,
        min_value=0,
        max_value=MAX_SEATS - 1,
        help_text="If you have several rivals.",
    )


class NewVacationSerializer(Shape):
    days = WholeNumber(
        required=False, min_value=1, max_value=366, help_text="Default: all you have."
    )


class VacationSerializer(Shape):
    until = serializers.DateTimeField(allow_null=True, help_text="Null unless you are away.")
    seconds_left = serializers.IntegerField(help_text="Of this year's allowance.")


def present_vacation(player: Player) -> Json:
    left = vacations.vacation_left(player, timezone.now())
    return {"until": timestamp(player.vacation_until), "seconds_left": int(left.total_seconds())}


@extend_schema(tags=["Playing"])
class TimeGiftView(MatchApiView):
    scopes = {"POST": Scope.PLAY}

    @operation(
        "give_time",
        {200: MatchSerializer},
        body=GiftSerializer,
        refusals=[
            errors.NoClock,
            errors.TooManyGifts,
            errors.NotSeated,
            errors.MatchNotActive,
            OutOfGame,
        ],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Add time to a rival's clock."""
        rate_limits.spend("move", self.user.id)
        gift = self.body(GiftSerializer)
        return self.answer(give_rival_time(match_id=match_id, user=self.user, **gift))


@extend_schema(tags=["Correspondence"])
class VacationView(ApiView):
    scopes = {"GET": Scope.READ, "PUT": Scope.PLAY, "DELETE": Scope.PLAY}

    @operation("get_vacation", {200: VacationSerializer})
    def get(self, request: Request) -> Response:
        """Whether you are away, and what is left of your allowance."""
        return Response(present_vacation(player_of(self.user)))

    @operation(
        "start_vacation",
        {200: VacationSerializer},
        body=NewVacationSerializer,
        refusals=[errors.NoVacationLeft],
    )
    def put(self, request: Request) -> Response:
        """Pause your clocks of a day or more."""
        rate_limits.spend("account", self.user.id)
        length = self.body(NewVacationSerializer)
        return Response(present_vacation(vacations.start_vacation(user=self.user, **length)))

    @operation("end_vacation", {204: None})
    def delete(self, request: Request) -> Response:
        """Come back early. Your clocks go on with the time that they had."""
        vacations.end_vacation(user=self.user)
        return Response(status=204)
