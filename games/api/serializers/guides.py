from rest_framework import serializers

from cuttle_api.core.fields import Serializer, open_string
from games.api.serializers.common import MOVE_KINDS
from games.api.serializers.requests import MAX_SEATS


def _short_rules() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text="As paragraphs.")


class VerdictSerializer(Serializer):
    legal = serializers.BooleanField(help_text="Whether `legal_moves` has such a move.")
    reason = serializers.CharField(allow_null=True, help_text="Why not.")


class CardUseSerializer(Serializer):
    kind = open_string(MOVE_KINDS)
    text = serializers.CharField()


class GuidedUseSerializer(CardUseSerializer, VerdictSerializer):
    pass


class ExplainedCardSerializer(Serializer):
    card = serializers.CharField()
    name = serializers.CharField()
    uses = CardUseSerializer(many=True)


class GuidedCardSerializer(ExplainedCardSerializer):
    uses = GuidedUseSerializer(many=True)


class GuideSerializer(Serializer):
    version = serializers.IntegerField(help_text="Of the position that it explains.")
    rules = _short_rules()
    cards = GuidedCardSerializer(many=True)
    draw = VerdictSerializer()


class RuleSetGuideSerializer(Serializer):
    rules = _short_rules()
    cards = ExplainedCardSerializer(many=True)


class GuideQuery(Serializer):
    cards = serializers.ChoiceField(
        ["seen", "all"], required=False, help_text="Default: seen. `all` gives the whole deck."
    )


class RuleSetGuideQuery(Serializer):
    seats = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_SEATS, help_text="Default: 2."
    )
    deck = serializers.CharField(required=False, max_length=200, help_text="One of its `decks`.")
