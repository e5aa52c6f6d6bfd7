"""What the match routes accept."""

from typing import Any

from rest_framework import serializers

from accounts.api.fields import Text, WholeNumber
from accounts.api.paging import PageQuery
from games.models import Seating, Status, Visibility
from games.rules.catalogue import CURRENT

MAX_VERSION = 2**31 - 1
MAX_WAIT_SECONDS = 120
MAX_SEATS = 5
MAX_DECK_SIZE = 500


def after_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_VERSION, help_text=help_text
    )


class NewMatchSerializer(serializers.Serializer[Any]):
    ruleset = serializers.ChoiceField(list(CURRENT), required=False, help_text="Default: cuttle.")
    seats = serializers.ListField(
        child=Text(max_length=40),
        min_length=1,
        max_length=MAX_SEATS,
        help_text="Each is me, bot:NAME, user:USERNAME, invite or open.",
    )
    seating = serializers.ChoiceField(Seating.values, required=False, help_text="Default: random.")
    visibility = serializers.ChoiceField(
        Visibility.values, required=False, help_text="Default: private."
    )
    options = serializers.DictField(required=False, help_text="The rule set's house options.")
    deck = serializers.ListField(
        child=Text(max_length=80),
        required=False,
        allow_null=True,
        max_length=MAX_DECK_SIZE,
        help_text="An arranged deck, top first, with every card once.",
    )


class JoinSerializer(serializers.Serializer[Any]):
    invite_code = Text(required=False, allow_blank=True, max_length=64)


class NewMoveSerializer(serializers.Serializer[Any]):
    move = Text(allow_blank=True, help_text="In the game's notation.")
    version = WholeNumber(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_VERSION,
        help_text="The version that you were looking at. With it, a retry is always safe.",
    )


class DrawSerializer(serializers.Serializer[Any]):
    action = serializers.ChoiceField(["offer", "accept", "decline"])


class MatchListQuery(PageQuery):
    status = serializers.ChoiceField(Status.values, required=False)
    my_turn = serializers.BooleanField(
        required=False, help_text="Only matches in which you must move, most urgent first."
    )


class MatchQuery(serializers.Serializer[Any]):
    wait = serializers.FloatField(
        required=False,
        min_value=0,
        max_value=MAX_WAIT_SECONDS,
        help_text="Hold the answer for up to this many seconds, until there is news.",
    )
    after = after_field("News is a log past this version, or the match's end.")


class LogQuery(PageQuery):
    after = after_field("Only entries past this version.")
