from typing import Any

from rest_framework import serializers

from cuttle_api.core.fields import Flag, Serializer, Text, open_string
from games.api.serializers.guides import GuideSerializer
from games.api.serializers.log import LogEntrySerializer
from games.api.serializers.matches import MatchSerializer
from games.rules.practice import ATTEMPT_STATUSES

LONGEST_LINE = 40
_AS_IN_A_MATCH = [
    *("game", "ruleset", "version", "you", "to_act"),
    *("result", "legal_moves", "prompt", "state"),
]


class LineSerializer(Serializer):
    moves = serializers.ListField(
        child=Text(max_length=200),
        max_length=LONGEST_LINE,
        help_text="Your own moves so far, without the replies. An empty list gives the start.",
    )


class LineOrGiveUpSerializer(LineSerializer):
    give_up = Flag(default=False, help_text="Have the answer played out, from the line's end.")


class PracticeSeatSerializer(Serializer):
    seat = serializers.IntegerField()
    label = serializers.CharField()  # type: ignore[assignment]
    team = serializers.IntegerField()


class PositionSerializer(Serializer):
    seats = PracticeSeatSerializer(many=True)

    def get_fields(self) -> dict[str, Any]:
        of_match = MatchSerializer().get_fields()
        return {**{name: of_match[name] for name in _AS_IN_A_MATCH}, **super().get_fields()}


class PracticeEntrySerializer(LogEntrySerializer):
    at = None  # type: ignore[assignment]


class AttemptSerializer(Serializer):
    status = open_string(ATTEMPT_STATUSES)
    message = serializers.CharField(allow_null=True, help_text="The task, or the verdict.")
    reply = serializers.ListField(
        child=serializers.CharField(),
        help_text="The moves after your last: the rival's, or a line that is played out.",
    )
    position = PositionSerializer(help_text="After them. Its `version` counts `entries`.")
    entries = PracticeEntrySerializer(many=True, help_text="Every move since the start.")
    guide = GuideSerializer()
