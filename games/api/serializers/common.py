from typing import Any

from rest_framework import serializers

from cuttle_api.core.fields import Serializer, open_string
from games.models.match import RESULT_REASONS
from games.rules.cuttle import notation as cuttle_notation
from games.rules.scuttle import notation as scuttle_notation

MOVE_KINDS = tuple(dict.fromkeys((*cuttle_notation.KINDS, *scuttle_notation.KINDS)))


def cards(help_text: str | None = None, **arguments: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text=help_text, **arguments)


def seat_numbers(help_text: str | None = None) -> serializers.ListField:
    return serializers.ListField(child=serializers.IntegerField(), help_text=help_text)


class OutcomeSerializer(Serializer):
    winners = seat_numbers("The whole winning side. Empty in a draw, and in a solo loss.")
    draw = serializers.BooleanField()
    reason = open_string(RESULT_REASONS)


class HandSerializer(Serializer):
    hand = cards("Null where it is hidden from you.", allow_null=True)
    hand_size = serializers.IntegerField()
    known = cards("The cards of a hidden hand that you have seen.")
    score = serializers.IntegerField()
    goal = serializers.IntegerField()
