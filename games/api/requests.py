"""What the match routes accept."""

from typing import Any

from rest_framework import serializers

from accounts.api.fields import Flag, Text, WholeNumber
from accounts.api.paging import PageQuery
from games.models import Seating, Status, Visibility
from games.rules.catalogue import CURRENT, RULESETS_BY_GAME

MAX_VERSION = 2**31 - 1
MAX_WAIT_SECONDS = 120
MAX_SEATS = 5
MAX_DECK_SIZE = 500
SHORTEST_CLOCK = 5
LONGEST_MOVE = 14 * 24 * 3600
LARGEST_BANK = 90 * 24 * 3600


def after_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_VERSION, help_text=help_text
    )


class NewClockSerializer(serializers.Serializer[Any]):
    per_move = WholeNumber(required=False, min_value=SHORTEST_CLOCK, max_value=LONGEST_MOVE)
    bank = WholeNumber(required=False, min_value=SHORTEST_CLOCK, max_value=LARGEST_BANK)
    increment = WholeNumber(required=False, min_value=0, max_value=LONGEST_MOVE)

    def validate(self, attrs: dict[str, int]) -> dict[str, int]:
        if set(attrs) not in ({"per_move"}, {"bank"}, {"bank", "increment"}):
            raise serializers.ValidationError("A clock is a per_move, or a bank and an increment.")
        return {"increment": 0, **attrs} if "bank" in attrs else dict(attrs)


class _TermsSerializer(serializers.Serializer[Any]):
    ruleset = serializers.ChoiceField(list(CURRENT), required=False, help_text="Default: cuttle.")
    options = serializers.DictField(required=False, help_text="The rule set's house options.")
    clock = NewClockSerializer(required=False, allow_null=True, help_text="In seconds.")
    rated = Flag(required=False)


class PairingSerializer(_TermsSerializer):
    seat_count = WholeNumber(
        required=False, min_value=2, max_value=MAX_SEATS, help_text="Default: 2."
    )


class NewMatchSerializer(_TermsSerializer):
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


class LobbyQuery(PageQuery):
    ruleset = serializers.ChoiceField(list(CURRENT), required=False)
    game = serializers.ChoiceField(list(RULESETS_BY_GAME), required=False)
    rated = serializers.BooleanField(required=False)
    seat_count = serializers.IntegerField(required=False, min_value=1, max_value=MAX_SEATS)
    clock = serializers.ChoiceField(["none", "per_move", "bank"], required=False)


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
