"""Standing orders."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import rate_limits
from accounts.api.base import ApiView
from accounts.api.schema import operation
from accounts.models import Scope
from games import errors
from games.api.base import MatchApiView
from games.api.shapes.common import Shape
from games.models import Seat
from games.selectors import player_of
from games.services import orders


class OrdersSerializer(Shape):
    orders = serializers.DictField(
        help_text="By name, from a rule set's `orders`. The rest are off."
    )


class MatchOrdersSerializer(OrdersSerializer):
    from_defaults = serializers.BooleanField()


def _orders_of(seat: Seat) -> Response:
    return Response({"orders": seat.orders, "from_defaults": not seat.has_own_orders})


@extend_schema(tags=["Correspondence"])
class DefaultOrdersView(ApiView):
    scopes = {"GET": Scope.PLAY, "PUT": Scope.PLAY}

    @operation("get_default_orders", {200: OrdersSerializer})
    def get(self, request: Request) -> Response:
        """Your standing orders, for every match that has none of its own."""
        return Response({"orders": player_of(self.user).orders})

    @operation("set_default_orders", {200: OrdersSerializer}, body=OrdersSerializer)
    def put(self, request: Request) -> Response:
        """Replace your default orders. They apply at once, to matches under way too."""
        rate_limits.spend("account", self.user.id)
        given = self.body(OrdersSerializer)["orders"]
        return Response({"orders": orders.set_default_orders(user=self.user, orders=given)})


@extend_schema(tags=["Correspondence"])
class MatchOrdersView(MatchApiView):
    scopes = {"GET": Scope.PLAY, "PUT": Scope.PLAY, "DELETE": Scope.PLAY}

    @operation("get_match_orders", {200: MatchOrdersSerializer}, refusals=[errors.NotSeated])
    def get(self, request: Request, match_id: UUID) -> Response:
        """Your standing orders in this match. Nobody else can see them."""
        seat = self.visible(match_id).seat_of(self.user)
        if seat is None:
            raise errors.NotSeated
        return _orders_of(seat)

    @operation(
        "set_match_orders",
        {200: MatchOrdersSerializer},
        body=OrdersSerializer,
        refusals=[errors.NotSeated, errors.MatchNotActive],
    )
    def put(self, request: Request, match_id: UUID) -> Response:
        """Give this match orders of its own, in place of your defaults."""
        rate_limits.spend("move", self.user.id)
        given = self.body(OrdersSerializer)["orders"]
        return _orders_of(orders.set_match_orders(match_id=match_id, user=self.user, orders=given))

    @operation(
        "clear_match_orders", {204: None}, refusals=[errors.NotSeated, errors.MatchNotActive]
    )
    def delete(self, request: Request, match_id: UUID) -> Response:
        """Go back to your default orders."""
        rate_limits.spend("move", self.user.id)
        orders.set_match_orders(match_id=match_id, user=self.user, orders=None)
        return Response(status=204)
