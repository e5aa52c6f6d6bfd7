from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cuttle_api.core.fields import Serializer, open_string, open_values
from games.api.serializers.common import HandSerializer, OutcomeSerializer, cards
from games.rules.scuttle.state import STEP_KINDS
from games.rules.scuttle.views import PHASES
from games.rules.scuttle.vocabulary import ALL, PICTURES, VERBS, WHAT


class InPlaySerializer(Serializer):
    treasures = cards("Oldest first.")
    permanents = cards("Oldest first.")
    score = serializers.IntegerField(help_text="Of the whole side.")
    goal = serializers.IntegerField(help_text="Of the whole side.")


class ScuttlePlayerSerializer(InPlaySerializer, HandSerializer):
    davy_jones = serializers.BooleanField()
    out = serializers.BooleanField(help_text="Their side has resigned or run out of time.")


class RobotSerializer(InPlaySerializer):
    row = cards("From left to right. It uses the last one next.")


class StepSerializer(Serializer):
    do = open_string(STEP_KINDS)
    seat = serializers.IntegerField(allow_null=True, help_text="Null for the robot.")
    card = serializers.CharField(allow_null=True)
    number = serializers.IntegerField()
    choices = cards()


class FurtherActionsSerializer(Serializer):
    gained = serializers.IntegerField(help_text="In this turn, by `play again`.")
    taken = serializers.IntegerField(help_text="Those that have begun in this turn.")
    left = serializers.IntegerField(help_text="After the action that is under way or due.")


class ScuttleStateSerializer(Serializer):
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
    further_actions = FurtherActionsSerializer(
        required=False, help_text="Only with a deck that gives any."
    )


@extend_schema_field({"oneOf": [{"type": "integer"}, open_values([ALL])]})
class CountField(serializers.JSONField):
    pass


class AbilitySerializer(Serializer):
    do = open_string(VERBS)
    whose = open_string(VERBS["draw"].whose)
    what = open_string(WHAT, required=False)
    count = CountField(required=False, help_text='A number, or "all".')
    by = serializers.IntegerField(required=False)


class DeckCardSerializer(Serializer):
    key = serializers.CharField(help_text="Its copies are KEY-1, KEY-2 and so on.")
    name = serializers.CharField()
    count = serializers.IntegerField()
    doubloons = serializers.IntegerField(help_text="0 if it can't be a treasure.")
    text = serializers.CharField()
    picture = open_string(PICTURES, "Only if its deck chose one.", required=False)
    abilities = AbilitySerializer(many=True)


class DeckDefinitionSerializer(Serializer):
    name = serializers.CharField()
    description = serializers.CharField()
    cards = DeckCardSerializer(many=True)
