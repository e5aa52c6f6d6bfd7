from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.errors import BadField
from cuttle_api.core.rate_limits import MOVE, READ, RateLimit
from cuttle_api.core.schema import operation
from games import errors
from games.api.base import MatchApiView
from games.labels import names_for
from games.models import Match
from games.orders import plans
from games.orders.plan_guide import PlanGuide
from games.orders.serializers import MAX_STEPS, PlanGuideQuery, PlanGuideSerializer, PlanSerializer
from games.rules.referee import OutOfGame
from games.rules.values import InvalidMove, Json
from games.services.log import require_active
from games.services.plans import ANY, plan_of


def present_plan(match: Match, seat: int | None) -> Json:
    return {"version": match.version, "lines": (plan_of(match, seat) or {}).get("lines", [])}


@extend_schema(tags=["Correspondence"])
class PlanView(MatchApiView):
    scopes = {"GET": Scope.PLAY, "PUT": Scope.PLAY, "DELETE": Scope.PLAY}
    rate_limits = {"GET": READ, "PUT": MOVE, "DELETE": MOVE}

    @operation("get_plan", {200: PlanSerializer}, errors=[errors.NotSeated])
    def get(self, request: Request, match_id: UUID) -> Response:
        """What is left of your plan. Nobody else can see it."""
        match, seat = self.seated(match_id)
        return Response(present_plan(match, seat.number))

    @operation(
        "set_plan",
        {200: PlanSerializer},
        body=PlanSerializer,
        errors=[
            *(errors.NotSeated, errors.MatchNotActive, errors.StaleVersion, errors.NotWaiting),
            *(OutOfGame, InvalidMove),
        ],
    )
    def put(self, request: Request, match_id: UUID) -> Response:
        """Give conditional moves while you wait, in place of any that you gave before."""
        match = plans.set_plan(match_id=match_id, user=self.user, **self.body(PlanSerializer))
        return Response(present_plan(match, self.reader.seat_in(match)))

    @operation("clear_plan", {204: None}, errors=[errors.NotSeated])
    def delete(self, request: Request, match_id: UUID) -> Response:
        """Drop your plan."""
        plans.clear_plan(match_id=match_id, user=self.user)
        return Response(status=204)


@extend_schema(tags=["Correspondence"])
class PlanGuideView(MatchApiView):
    scopes = {"GET": Scope.PLAY}
    rate_limits = {"GET": RateLimit("plan")}

    @operation(
        "get_plan_guide",
        {200: PlanGuideSerializer},
        query=PlanGuideQuery,
        errors=[errors.NotSeated, errors.MatchNotActive],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """Your plan in words, and likely steps to add to it, from your view alone."""
        number = self.query(PlanGuideQuery).get("line")
        match, seat = self.seated(match_id)
        require_active(match)
        you, plan = seat.number, present_plan(match, seat.number)
        if number is not None and number >= len(plan["lines"]):
            raise BadField("line", "Your plan has no such line.")
        line = [] if number is None else plan["lines"][number]
        view = match.rules.view(match.standing.state, you)
        has_cases = any(each[0]["if"] != ANY for each in plan["lines"])
        first = plans.first_move_of_others(match, you)
        guide = PlanGuide(match.rules, view, names_for(match, you), first, has_cases)
        may_add = match.to_act != you and len(line) < MAX_STEPS
        return Response(
            {
                **plan,
                "next_steps": guide.next_steps(line) if may_add else [],
                "texts": [guide.described(each) for each in plan["lines"]],
            }
        )
