import base64
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from cuttle_api.core.fields import Serializer, Text, timestamp
from games.api.serializers.scuttle import DeckCardSerializer, DeckDefinitionSerializer
from games.models import OwnDeck
from games.own_decks.checking import Checked
from games.own_decks.limits import card_count
from games.rules.scuttle.card_texts import text_of
from games.rules.scuttle.cards import ability_of
from games.rules.values import CardMistake, Json


@extend_schema_field({"type": "string", "format": "byte"})
class Base64Field(serializers.Field[bytes, Any, str, Any]):
    def to_internal_value(self, data: Any) -> bytes:
        try:
            # The `base64` command breaks its lines.
            return base64.b64decode("".join(str.split(data)), validate=True)
        except (TypeError, ValueError):
            raise serializers.ValidationError("Send the file's bytes in base64.") from None


class DeckInputSerializer(Serializer):
    source = Text(  # type: ignore[assignment]
        required=False,
        allow_blank=True,
        trim_whitespace=False,
        help_text="The text of a deck file.",
    )
    definition = serializers.DictField(required=False, help_text="Or the same fields, as JSON.")

    def validate(self, attrs: Json) -> Json:
        if len(attrs) != 1:
            names = " or ".join(f"`{name}`" for name in self.fields)
            raise serializers.ValidationError(f"Send exactly one of {names}.")
        return attrs


class DeckCheckInputSerializer(DeckInputSerializer):
    file = Base64Field(required=False, help_text="Or a deck file's bytes, in base64.")


class OwnDeckSummarySerializer(Serializer):
    id = serializers.UUIDField(help_text="For `options.deck`.")
    name = serializers.CharField()
    description = serializers.CharField()
    card_count = serializers.IntegerField(help_text="Counting every copy.")
    created_at = serializers.DateTimeField()
    updated_at = serializers.DateTimeField()


class OwnDeckSerializer(OwnDeckSummarySerializer):
    cards = DeckCardSerializer(many=True)
    source = serializers.CharField(help_text="Its deck file.")  # type: ignore[assignment]


class DeckMistakeSerializer(Serializer):
    text = serializers.CharField()
    card = serializers.IntegerField(
        allow_null=True, help_text="Its index in `cards`. Null for the deck as a whole."
    )


class DeckCheckSerializer(Serializer):
    mistakes = DeckMistakeSerializer(many=True)
    texts = serializers.ListField(
        child=serializers.CharField(allow_null=True),
        help_text="What each card's abilities do. Null where one of them is at fault.",
    )
    definition = DeckDefinitionSerializer(allow_null=True, help_text="Null with any mistake.")
    source = serializers.CharField(  # type: ignore[assignment]
        allow_null=True, help_text="Its deck file. Null with any mistake."
    )


def present_summary(deck: OwnDeck) -> Json:
    return {
        "id": str(deck.id),
        "name": deck.definition["name"],
        "description": deck.definition["description"],
        "card_count": card_count(deck.definition),
        "created_at": timestamp(deck.created_at),
        "updated_at": timestamp(deck.updated_at),
    }


def present_deck(deck: OwnDeck) -> Json:
    return {**present_summary(deck), "cards": deck.definition["cards"], "source": deck.source}


def present_check(checked: Checked) -> Json:
    cards = checked.definition["cards"] if checked.definition else []
    return {
        "mistakes": [
            {"text": str(each), "card": each.card if isinstance(each, CardMistake) else None}
            for each in checked.mistakes
        ],
        "texts": [_text(card["abilities"]) for card in cards],
        "definition": None if checked.mistakes else checked.definition,
        "source": None if checked.mistakes else checked.source,
    }


def _text(abilities: list[Json]) -> str | None:
    return text_of([ability_of(each) for each in abilities]) if all(abilities) else None
