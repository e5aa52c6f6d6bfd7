from dataclasses import asdict
from urllib.parse import quote
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE
from cuttle_api.core.fields import Serializer, open_string
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView, single_page
from games.api.base import MatchApiView
from games.api.serializers.scuttle import DeckDefinitionSerializer
from games.decks import decks_of
from games.rules.catalogue import CURRENT, RULESETS_BY_GAME
from games.rules.interface import RuleSet
from games.rules.values import Json


class OptionSerializer(Serializer):
    name = serializers.CharField()
    type = open_string(["boolean", "string"])
    default = serializers.JSONField()
    description = serializers.CharField()


class OrderSerializer(Serializer):
    name = serializers.CharField()
    description = serializers.CharField()
    choices = serializers.ListField(
        child=serializers.CharField(),
        help_text="With any, its value is a list of them; otherwise true or false.",
    )


class DeckLinkSerializer(Serializer):
    id = serializers.CharField(help_text="For `options.deck`.")
    name = serializers.CharField()
    description = serializers.CharField()
    url = serializers.URLField(help_text="Its cards and their texts.")


class RuleSetSerializer(Serializer):
    id = serializers.CharField()
    version = serializers.IntegerField()
    game = open_string(RULESETS_BY_GAME)
    name = serializers.CharField()
    description = serializers.CharField()
    seat_counts = serializers.ListField(child=serializers.IntegerField())
    options = OptionSerializer(many=True)
    orders = OrderSerializer(many=True, help_text="The standing orders that it offers.")
    decks = DeckLinkSerializer(many=True, help_text="Empty for a game with ordinary cards.")


def _present(ruleset: RuleSet, site: str) -> Json:
    return {
        "id": ruleset.id,
        "version": ruleset.version,
        "game": ruleset.game,
        "name": ruleset.name,
        "description": ruleset.description,
        "seat_counts": ruleset.seat_counts,
        "options": [
            {
                "name": option.name,
                "type": option.json_type,
                "default": option.default,
                "description": option.description,
            }
            for option in ruleset.options
        ],
        "orders": [asdict(order) for order in ruleset.orders],
        "decks": [
            {
                "id": deck_id,
                "name": deck["name"],
                "description": deck["description"],
                "url": f"{site}/api/v1/rulesets/{ruleset.id}/decks/{quote(deck_id)}",
            }
            for deck_id, deck in decks_of(ruleset).items()
        ],
    }


def ruleset_or_404(ruleset_id: str) -> RuleSet:
    if ruleset_id not in CURRENT:
        raise NotFound("There is no such rule set.")
    return CURRENT[ruleset_id]


@extend_schema(tags=["Rules"])
class RuleSetsView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("list_rulesets", {200: page_of(RuleSetSerializer)})
    def get(self, request: Request) -> Response:
        """The rule sets that a new match can use, with their options."""
        return single_page(_present(ruleset, self.site) for ruleset in CURRENT.values())


@extend_schema(tags=["Rules"])
class RuleSetView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_ruleset", {200: RuleSetSerializer})
    def get(self, request: Request, ruleset_id: str) -> Response:
        """One rule set."""
        return Response(_present(ruleset_or_404(ruleset_id), self.site))


@extend_schema(tags=["Rules"])
class DeckView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_deck", {200: DeckDefinitionSerializer})
    def get(self, request: Request, ruleset_id: str, deck_id: str) -> Response:
        """A deck's cards and texts, as a new match would get them."""
        deck = decks_of(ruleset_or_404(ruleset_id)).get(deck_id)
        if deck is None:
            raise NotFound("This rule set has no such deck.")
        return Response(deck)


@extend_schema(tags=["Rules"])
class MatchCardsView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_match_cards", {200: DeckDefinitionSerializer})
    def get(self, request: Request, match_id: UUID) -> Response:
        """The cards and texts that a match keeps, whatever has become of their file."""
        definition = self.visible(match_id).cards
        if definition is None:
            raise NotFound("This match is played with ordinary cards.")
        return Response(definition)
