from rest_framework import serializers

from games.api.shapes.common import HandSerializer, OutcomeSerializer, Shape, cards, open_string
from games.rules.scuttle.views import PHASES
from games.rules.scuttle.vocabulary import VERBS, WHAT


class InPlaySerializer(Shape):
    treasures = cards("Oldest first.")
    permanents = cards("Oldest first.")
    score = serializers.IntegerField(help_text="Of the whole side.")
    goal = serializers.IntegerField(help_text="Of the whole side.")


class ScuttlePlayerSerializer(InPlaySerializer, HandSerializer):
    davy_jones = serializers.BooleanField()
    out = serializers.BooleanField(help_text="Their side has resigned or run out of time.")


class RobotSerializer(InPlaySerializer):
    row = cards("From left to right. It uses the last one next.")


class StepSerializer(Shape):
    do = serializers.CharField(help_text="The rules page lists the kinds.")
    seat = serializers.IntegerField(allow_null=True, help_text="Null for the robot.")
    card = serializers.CharField(allow_null=True)
    number = serializers.IntegerField()
    choices = cards()


class ScuttleStateSerializer(Shape):
    game = serializers.ChoiceField(["scuttle"])
    phase = open_string(PHASES)
    turn = serializers.IntegerField(allow_null=True, help_text="Null in the robot's turn.")
    deck_size = serializers.IntegerField()
    discard_pile = cards()
    revealed = cards("A card that was turned over, and must be played.")
    pending = StepSerializer(allow_null=True)
    agenda = StepSerializer(many=True, help_text="The rest of this turn, `pending` first.")
    passes = serializers.IntegerField(help_text="In a row.")
    move_count = serializers.IntegerField()
    outcome = OutcomeSerializer(allow_null=True)
    players = ScuttlePlayerSerializer(many=True)
    robot = RobotSerializer(allow_null=True)


class AbilitySerializer(Shape):
    do = open_string(VERBS)
    whose = serializers.CharField()
    what = open_string(WHAT, required=False)
    count = serializers.JSONField(required=False, help_text='A number, or "all".')
    by = serializers.IntegerField(required=False)


class DeckCardSerializer(Shape):
    key = serializers.CharField(help_text="Its copies are KEY-1, KEY-2 and so on.")
    name = serializers.CharField()
    count = serializers.IntegerField()
    doubloons = serializers.IntegerField(help_text="0 if it can't be a treasure.")
    text = serializers.CharField()
    abilities = AbilitySerializer(many=True)


class DeckDefinitionSerializer(Shape):
    name = serializers.CharField()
    description = serializers.CharField()
    cards = DeckCardSerializer(many=True)
