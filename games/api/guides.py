"""What the cards do, in a match and in a rule set."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import ANYONE
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.api.base import MatchApiView
from games.api.rulesets import ruleset_or_404
from games.api.serializers.guides import (
    GuideQuery,
    GuideSerializer,
    RuleSetGuideQuery,
    RuleSetGuideSerializer,
)
from games.decks import chosen_deck
from games.presenters import present_guide
from games.rules.guides import card_texts
from games.rules.interface import DECK_OPTION


@extend_schema(tags=["Playing"])
class GuideView(MatchApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_guide", {200: GuideSerializer}, query=GuideQuery)
    def get(self, request: Request, match_id: UUID) -> Response:
        """What each card that you see can do now, and why it can't do the rest."""
        every_card = self.query(GuideQuery).get("cards") == "all"
        return Response(present_guide(self.visible(match_id), self.reader, every_card))


@extend_schema(tags=["Rules"])
class RuleSetGuideView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_ruleset_guide", {200: RuleSetGuideSerializer}, query=RuleSetGuideQuery)
    def get(self, request: Request, ruleset_id: str) -> Response:
        """The short rules, and what every card does."""
        ruleset, query = ruleset_or_404(ruleset_id), self.query(RuleSetGuideQuery)
        seat_count = query.get("seats", 2)
        ruleset.check_seat_count(seat_count)
        options = ruleset.complete_options({DECK_OPTION: query["deck"]} if "deck" in query else {})
        rules = ruleset.rules(options, seat_count, chosen_deck(ruleset, options))
        return Response({"rules": rules.words.short_rules(), "cards": card_texts(rules)})
