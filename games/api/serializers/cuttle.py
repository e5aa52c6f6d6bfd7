from typing import get_args

from rest_framework import serializers

from cuttle_api.core.fields import Serializer, open_string
from games.api.serializers.common import HandSerializer, OutcomeSerializer, cards
from games.rules.cuttle.state import Phase


class PointCardSerializer(Serializer):
    card = serializers.CharField()
    jacks = cards("Oldest first.")


class CuttlePlayerSerializer(HandSerializer):
    exposed = cards("The cards of your own hand that your rival has seen.")
    points = PointCardSerializer(many=True)
    royals = cards("Kings, queens and glasses.")


class OneOffSerializer(Serializer):
    seat = serializers.IntegerField()
    card = serializers.CharField()
    target = serializers.CharField(allow_null=True)
    counters = cards()


class CuttleStateSerializer(Serializer):
    game = serializers.ChoiceField(["cuttle"])
    phase = open_string(get_args(Phase))
    turn = serializers.IntegerField(help_text="The seat whose turn it is.")
    actor = serializers.IntegerField(help_text="The seat that must decide.")
    deck_size = serializers.IntegerField()
    deck_top = cards("A card that a 7 showed and left on the deck.")
    scrap = cards()
    frozen = cards()
    revealed = cards("The cards that a 7 is showing.")
    pending = OneOffSerializer(allow_null=True)
    passes = serializers.IntegerField(help_text="In a row.")
    move_count = serializers.IntegerField()
    outcome = OutcomeSerializer(allow_null=True)
    players = CuttlePlayerSerializer(many=True)
