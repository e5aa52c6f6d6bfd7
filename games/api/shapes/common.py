from collections.abc import Iterable
from typing import Any

from rest_framework import serializers

from games.models.match import RESULT_REASONS

Shape = serializers.Serializer[Any]


def cards(help_text: str | None = None, **arguments: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text, **arguments)


def seat_numbers(help_text: str | None = None) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text=help_text)


def open_string(values: Iterable[str], **arguments: Any) -> serializers.CharField:
    """Not an enum, so that a new value breaks no generated client."""
    return serializers.CharField(help_text=f"Today: {', '.join(values)}.", **arguments)


class OutcomeSerializer(Shape):
    winners = seat_numbers("The whole winning side. Empty in a draw, and in a solo loss.")
    draw = serializers.BooleanField()
    reason = open_string(RESULT_REASONS)


class HandSerializer(Shape):
    hand = cards("Null where it is hidden from you.", allow_null=True)
    hand_size = serializers.IntegerField()
    known = cards("The cards of a hidden hand that you have seen.")
    score = serializers.IntegerField()
    goal = serializers.IntegerField()
