from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ANYONE, ApiView, only_page
from accounts.api.paging import page_of
from accounts.api.schema import operation
from games.api.shapes.common import Shape, open_string
from games.rules.catalogue import CURRENT
from games.rules.interface import RuleSet
from games.rules.values import Json


class OptionSerializer(Shape):
    name = serializers.CharField()
    type = open_string(["boolean", "string"])
    default = serializers.JSONField()
    description = serializers.CharField()


class RuleSetSerializer(Shape):
    id = serializers.CharField()
    version = serializers.IntegerField()
    game = serializers.CharField()
    name = serializers.CharField()
    description = serializers.CharField()
    seat_counts = serializers.ListField(child=serializers.IntegerField())
    options = OptionSerializer(many=True)


def _present(ruleset: RuleSet) -> Json:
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
    }


def ruleset_or_404(ruleset_id: str) -> RuleSet:
    if ruleset_id not in CURRENT:
        raise NotFound("There is no such rule set.")
    return CURRENT[ruleset_id]


@extend_schema(tags=["Rules"])
class RuleSetsView(ApiView):
    scopes = {"GET": ANYONE}

    @operation("list_rulesets", {200: page_of(RuleSetSerializer)})
    def get(self, request: Request) -> Response:
        """The rule sets that a new match can use, with their options."""
        return only_page(map(_present, CURRENT.values()))


@extend_schema(tags=["Rules"])
class RuleSetView(ApiView):
    scopes = {"GET": ANYONE}

    @operation("get_ruleset", {200: RuleSetSerializer})
    def get(self, request: Request, ruleset_id: str) -> Response:
        """One rule set."""
        return Response(_present(ruleset_or_404(ruleset_id)))
