"""What an editor may offer, so that no client keeps a copy of the lists."""

from drf_spectacular.utils import extend_schema, inline_serializer
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE
from cuttle_api.core.fields import Serializer, open_string
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.own_decks import limits
from games.rules.scuttle import definitions, vocabulary

_LIMITS = {
    "decks": (limits.MOST_DECKS, "For each user."),
    "fewest_cards": (definitions.FEWEST_CARDS, "Counting every copy."),
    "most_cards": (limits.MOST_CARDS, "Counting every copy."),
    "file_bytes": (limits.MOST_FILE_BYTES, "Of a deck's file."),
    "turned_over": (limits.MOST_TURNED_OVER, "By all of a deck's cards, counting every copy."),
    "permanents": (limits.MOST_PERMANENTS, "In a deck, counting every copy."),
    "wording_bytes": (limits.MOST_WORDING_BYTES, "Of cards' names and texts, counting every copy."),
    "abilities": (definitions.MOST_ABILITIES, "On one card."),
    "doubloons": (definitions.MOST_DOUBLOONS, "On one card."),
    "count": (vocabulary.MOST_AT_ONCE, "An ability's, from 1."),
    "by": (vocabulary.LARGEST_CHANGE, "An ability's, up or down."),
    "name": (definitions.LONGEST_NAME, "Characters in a deck's or a card's."),
    "text": (definitions.LONGEST_TEXT, "Characters in a card's."),
    "description": (definitions.LONGEST_DESCRIPTION, "Characters in a deck's."),
}


class VerbSerializer(Serializer):
    do = open_string(vocabulary.VERBS)
    takes = serializers.ListField(child=open_string(["what", "count", "by"]))
    whose = serializers.ListField(child=serializers.CharField(), help_text="The default first.")
    takes_all = serializers.BooleanField(help_text='Its `count` may be "all".')
    permanent = serializers.BooleanField(help_text="It makes its card a permanent.")


class VocabularySerializer(Serializer):
    abilities = VerbSerializer(many=True)
    what = serializers.ListField(child=serializers.CharField())
    pictures = serializers.ListField(child=serializers.CharField())
    limits = inline_serializer(
        "DeckLimits",
        {name: serializers.IntegerField(help_text=note) for name, (_, note) in _LIMITS.items()},
    )


@extend_schema(tags=["Decks"])
class VocabularyView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_vocabulary", {200: VocabularySerializer})
    def get(self, request: Request) -> Response:
        """The abilities and pictures from which cards are made, and the limits on your decks."""
        abilities = [
            {
                "do": do,
                "takes": verb.details,
                "whose": verb.whose,
                "takes_all": verb.takes_all,
                "permanent": verb.lasting,
            }
            for do, verb in vocabulary.VERBS.items()
        ]
        return Response(
            {
                "abilities": abilities,
                "what": vocabulary.WHAT,
                "pictures": vocabulary.PICTURES,
                "limits": {name: value for name, (value, _) in _LIMITS.items()},
            }
        )
