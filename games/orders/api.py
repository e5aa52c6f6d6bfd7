from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.rate_limits import ACCOUNT, MOVE, READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games import errors
from games.api.base import MatchApiView
from games.models import Seat
from games.orders import services
from games.orders.serializers import MatchOrdersSerializer, OrdersSerializer
from games.selectors import player_of


def _orders_of(seat: Seat) -> Response:
    return Response({"orders": seat.orders, "from_defaults": not seat.has_own_orders})


@extend_schema(tags=["Correspondence"])
class DefaultOrdersView(ApiView):
    scopes = {"GET": Scope.PLAY, "PUT": Scope.PLAY}
    rate_limits = {"GET": READ, "PUT": ACCOUNT}

    @operation("get_default_orders", {200: OrdersSerializer})
    def get(self, request: Request) -> Response:
        """Your standing orders, for every match that has none of its own."""
        return Response({"orders": player_of(self.user).orders})

    @operation("set_default_orders", {200: OrdersSerializer}, body=OrdersSerializer)
    def put(self, request: Request) -> Response:
        """Replace your default orders. They apply at once, to matches under way too."""
        given = self.body(OrdersSerializer)["orders"]
        return Response({"orders": services.set_default_orders(user=self.user, orders=given)})


@extend_schema(tags=["Correspondence"])
class MatchOrdersView(MatchApiView):
    scopes = {"GET": Scope.PLAY, "PUT": Scope.PLAY, "DELETE": Scope.PLAY}
    rate_limits = {"GET": READ, "PUT": MOVE, "DELETE": MOVE}

    @operation("get_match_orders", {200: MatchOrdersSerializer}, errors=[errors.NotSeated])
    def get(self, request: Request, match_id: UUID) -> Response:
        """Your standing orders in this match. Nobody else can see them."""
        return _orders_of(self.seated(match_id)[1])

    @operation(
        "set_match_orders",
        {200: MatchOrdersSerializer},
        body=OrdersSerializer,
        errors=[errors.NotSeated, errors.MatchNotActive],
    )
    def put(self, request: Request, match_id: UUID) -> Response:
        """Give this match orders of its own, in place of your defaults."""
        given = self.body(OrdersSerializer)["orders"]
        return _orders_of(
            services.set_match_orders(match_id=match_id, user=self.user, orders=given)
        )

    @operation("clear_match_orders", {204: None}, errors=[errors.NotSeated, errors.MatchNotActive])
    def delete(self, request: Request, match_id: UUID) -> Response:
        """Go back to your default orders."""
        services.set_match_orders(match_id=match_id, user=self.user, orders=None)
        return Response(status=204)
