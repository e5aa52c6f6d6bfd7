from rest_framework import serializers

from cuttle_api.core.fields import WholeNumber
from cuttle_api.core.paging import PageQuery
from games.api.serializers.requests import (
    MAX_SEATS,
    NewTermsSerializer,
    rated_filter,
    ruleset_filter,
)
from games.models import Rivals, Visibility
from games.rules.catalogue import RULESETS_BY_GAME


class PairingSerializer(NewTermsSerializer):
    seat_count = WholeNumber(
        required=False, min_value=2, max_value=MAX_SEATS, help_text="Default: 2."
    )
    rivals = serializers.ChoiceField(Rivals.values, required=False, help_text="Default: anyone.")
    visibility = serializers.ChoiceField(
        Visibility.values,
        required=False,
        help_text="Without it, you join either kind of match, or open a private one.",
    )


class LobbyQuery(PageQuery):
    ruleset = ruleset_filter()
    game = serializers.ChoiceField(
        list(RULESETS_BY_GAME), required=False, help_text="Only this game, in any rule set."
    )
    rated = rated_filter()
    seat_count = serializers.IntegerField(
        required=False, min_value=1, max_value=MAX_SEATS, help_text="Only tables of this size."
    )
    clock = serializers.ChoiceField(
        ["none", "per_move", "bank"], required=False, help_text="Only this kind of clock."
    )
