from typing import Any

from rest_framework import serializers

from cuttle_api.core.fields import Serializer, Text, WholeNumber
from games.api.serializers.house_rules import OrdersField
from games.api.serializers.requests import MAX_VERSION

MAX_LINES = 32
MAX_STEPS = 8
MAX_MOVE_LENGTH = 100


class OrdersSerializer(Serializer):
    orders = OrdersField(help_text="By name, from a rule set's `orders`. The rest are off.")


class MatchOrdersSerializer(OrdersSerializer):
    from_defaults = serializers.BooleanField()


class PlanStepSerializer(Serializer):
    def get_fields(self) -> dict[str, Any]:
        fits = "The others' first move since yours: a move, a kind of move, or `any`."
        return {
            "if": Text(max_length=MAX_MOVE_LENGTH, help_text=fits),
            "play": Text(max_length=MAX_MOVE_LENGTH, help_text="Your move."),
        }


class PlanSerializer(Serializer):
    version = WholeNumber(
        min_value=0, max_value=MAX_VERSION, help_text="The version that you were looking at."
    )
    lines = serializers.ListField(
        child=serializers.ListField(child=PlanStepSerializer(), min_length=1, max_length=MAX_STEPS),
        max_length=MAX_LINES,
        help_text="The first that fits is followed.",
    )


class PlanGuideQuery(Serializer):
    line = serializers.IntegerField(
        required=False,
        min_value=0,
        max_value=MAX_LINES - 1,
        help_text="Offer steps to end this line of your plan with, and not to begin a new one.",
    )


class OfferedPlaySerializer(Serializer):
    move = serializers.CharField()
    text = serializers.CharField()


class OfferedStepSerializer(Serializer):
    text = serializers.CharField()
    plays = OfferedPlaySerializer(many=True)

    def get_fields(self) -> dict[str, Any]:
        return {"if": serializers.CharField(), **super().get_fields()}


class PlanGuideSerializer(PlanSerializer):
    texts = serializers.ListField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="Each step of `lines`, in words.",
    )
    next_steps = OfferedStepSerializer(many=True, help_text="The likeliest condition first.")
