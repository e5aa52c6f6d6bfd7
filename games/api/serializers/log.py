from typing import Any

from rest_framework import serializers

from cuttle_api.core.fields import Serializer, open_string
from games.api.serializers.common import cards
from games.rules.referee import ENTRY_KINDS

ZONES = (
    *("deck", "hand", "playing", "points", "royals", "jacks", "scrap"),
    *("treasures", "permanents", "row", "discard_pile"),
)

EVENT_SHAPES: dict[str, dict[str, Any]] = {
    "PrivateEvent": {
        "kinds": ["drew", "hand_seen"],
        "seat": "Whose hand it is.",
        "nullable": ["cards"],
    },
    "SeatEvent": {
        "kinds": [
            *("resolved", "cancelled", "revealed", "took", "played"),
            *("returned", "gained", "recovered", "left"),
        ],
        "seat": "Who played the card, or who gets the cards; for `left`, who gives them up.",
        "nullable": [],
    },
    "PlaceEvent": {
        "kinds": [
            *("treasure", "permanent", "used", "spent"),
            *("turned_over", "stole", "discarded", "destroyed"),
        ],
        "seat": "Who plays, gains or loses the cards. Null for the robot.",
        "nullable": ["seat"],
    },
    "PileEvent": {
        "kinds": ["scrapped", "shuffled", "row_filled"],
        "seat": "Always null.",
        "nullable": ["seat"],
    },
}
"""The kinds of event that share a shape. The schema has a component for each."""


class EventSerializer(Serializer):
    kind = open_string(kind for shape in EVENT_SHAPES.values() for kind in shape["kinds"])
    seat = serializers.IntegerField(allow_null=True)
    cards = cards("Null where they are hidden from you.", allow_null=True)
    count = serializers.IntegerField()


class DetailsSerializer(Serializer):
    seat = serializers.IntegerField(required=False, help_text="Who is given time, or the match.")
    seconds = serializers.IntegerField(required=False, help_text="The time that is given.")
    by_creator = serializers.IntegerField(required=False, help_text="1 if its creator aborts it.")
    by_tournament = serializers.IntegerField(
        required=False, help_text="1 if its tournament aborts it, or the organiser gives the time."
    )


class PlaceSerializer(Serializer):
    zone = open_string(ZONES)
    seat = serializers.IntegerField(allow_null=True, help_text="Null for a pile, and the robot.")
    on = serializers.CharField(allow_null=True, help_text="The point card that a jack lies on.")


class MovementSerializer(Serializer):
    card = serializers.CharField(allow_null=True, help_text="Null where it is hidden from you.")

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "from": PlaceSerializer(), "to": PlaceSerializer()}


class ScoreSerializer(Serializer):
    seat = serializers.IntegerField(allow_null=True, help_text="Null for the robot.")
    score = serializers.IntegerField()
    goal = serializers.IntegerField()


class LogEntrySerializer(Serializer):
    version = serializers.IntegerField()
    kind = open_string(ENTRY_KINDS)
    seat = serializers.IntegerField(allow_null=True)
    move = serializers.CharField(allow_null=True)
    details = DetailsSerializer(allow_null=True)
    text = serializers.CharField()
    events = EventSerializer(many=True)
    at = serializers.DateTimeField()
    summary = serializers.CharField(
        required=False, help_text="What happened and to whom, told to you. Not in a record."
    )
    movements = MovementSerializer(many=True, required=False, help_text="Not in a record.")
    scores = ScoreSerializer(many=True, required=False, help_text="After it. Not in a record.")
