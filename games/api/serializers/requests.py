"""What the match routes accept."""

from typing import Any

from rest_framework import serializers

from cuttle_api.core.errors import BadField
from cuttle_api.core.fields import Flag, FlatSerializer, Serializer, Text, WholeNumber
from cuttle_api.core.paging import PageQuery
from games.api.serializers.house_rules import OptionsField
from games.models import Seating, Status, Visibility
from games.models.match import DECLINE_REASONS
from games.rules.catalogue import CURRENT
from games.rules.handicaps import LARGEST_HANDICAP
from games.series import MAX_BEST_OF

MAX_VERSION = 2**31 - 1
MAX_WAIT_SECONDS = 120
MAX_LAST_ENTRIES = 50
MAX_SEATS = 5
MAX_DECK_SIZE = 500
SHORTEST_CLOCK = 5
LONGEST_MOVE = 14 * 24 * 3600
LARGEST_BANK = 90 * 24 * 3600


def after_field(help_text: str) -> serializers.IntegerField:
    return serializers.IntegerField(
        required=False, min_value=0, max_value=MAX_VERSION, help_text=help_text
    )


def wait_field() -> serializers.FloatField:
    return serializers.FloatField(
        required=False,
        min_value=0,
        max_value=MAX_WAIT_SECONDS,
        help_text="Hold the answer for up to this many seconds, until there is news.",
    )


def ruleset_filter() -> serializers.ChoiceField:
    return serializers.ChoiceField(list(CURRENT), required=False, help_text="Only this rule set.")


def rated_filter() -> serializers.BooleanField:
    help_text = "Only rated matches; or, if false, the rest."
    return serializers.BooleanField(required=False, help_text=help_text)


def best_of_field() -> WholeNumber:
    help_text = "The length of a series, for two sides. Default: 1."
    return WholeNumber(required=False, min_value=1, max_value=MAX_BEST_OF, help_text=help_text)


class NewClockSerializer(Serializer):
    per_move = WholeNumber(required=False, min_value=SHORTEST_CLOCK, max_value=LONGEST_MOVE)
    bank = WholeNumber(required=False, min_value=SHORTEST_CLOCK, max_value=LARGEST_BANK)
    increment = WholeNumber(required=False, min_value=0, max_value=LONGEST_MOVE)

    def validate(self, attrs: dict[str, int]) -> dict[str, int]:
        if set(attrs) not in ({"per_move"}, {"bank"}, {"bank", "increment"}):
            raise serializers.ValidationError("A clock is a per_move, or a bank and an increment.")
        return {"increment": 0, **attrs} if "bank" in attrs else dict(attrs)


class NewTermsSerializer(Serializer):
    ruleset = serializers.ChoiceField(list(CURRENT), required=False, help_text="Default: cuttle.")
    options = OptionsField(required=False, help_text="The rule set's house options.")
    clock = NewClockSerializer(required=False, allow_null=True, help_text="In seconds.")
    rated = Flag(required=False)


class NewMatchSerializer(NewTermsSerializer):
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
    best_of = best_of_field()
    handicap = serializers.ListField(
        child=WholeNumber(min_value=0, max_value=LARGEST_HANDICAP),
        required=False,
        allow_null=True,
        max_length=MAX_SEATS,
        help_text="By seat, what its side's goal is lowered by. It needs the seating `listed`.",
    )
    one_device = Flag(
        required=False,
        help_text="Its people pass one device between them, so nobody is sent a notice.",
    )
    deck = serializers.ListField(
        child=Text(max_length=80),
        required=False,
        allow_null=True,
        max_length=MAX_DECK_SIZE,
        help_text="An arranged deck, top first, with every card once.",
    )


class JoinSerializer(Serializer):
    invite_code = Text(required=False, allow_blank=True, max_length=64)


class DeclineSerializer(Serializer):
    reason = serializers.ChoiceField(list(DECLINE_REASONS), required=False, allow_null=True)


class NewMoveSerializer(FlatSerializer):
    move = Text(allow_blank=True, help_text="In the game's notation.")
    version = WholeNumber(
        required=False,
        allow_null=True,
        min_value=0,
        max_value=MAX_VERSION,
        help_text="The version that you were looking at. With it, a retry is always safe.",
    )


class DrawSerializer(Serializer):
    action = serializers.ChoiceField(["offer", "accept", "decline"])


class MatchFilterQuery(PageQuery):
    status = serializers.ChoiceField(
        Status.values, required=False, help_text="Only those with this status."
    )
    opponent = serializers.CharField(
        required=False, max_length=40, help_text="The username or id of someone on another side."
    )
    ruleset = ruleset_filter()
    rated = rated_filter()
    annulled = serializers.BooleanField(
        required=False, help_text="Only results that a moderator annulled; or, if false, the rest."
    )
    playing = serializers.BooleanField(
        required=False, help_text="Only active matches, in which the player's side is not out."
    )
    order = serializers.ChoiceField(
        ["created", "ended"],
        required=False,
        help_text="The latest first. Default: created. `ended` leaves out live matches.",
    )
    since = serializers.DateTimeField(
        required=False, help_text="Only those created since then; with `order=ended`, ended since."
    )

    def get_fields(self) -> dict[str, Any]:
        help_text = f"Gives each active match its `last_entry`, {MAX_LAST_ENTRIES} a page at most."
        extras = serializers.ChoiceField(["last_entry"], required=False, help_text=help_text)
        return {**super().get_fields(), "with": extras}

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if "with" in attrs and attrs.get("limit", 0) > MAX_LAST_ENTRIES:
            raise BadField("limit", f"With last_entry, a page holds {MAX_LAST_ENTRIES} at most.")
        return attrs


class MatchListQuery(MatchFilterQuery):
    my_turn = serializers.BooleanField(
        required=False, help_text="Only matches in which you must move, most urgent first."
    )


class MatchQuery(FlatSerializer):
    wait = wait_field()
    after = after_field("News is a log past this version, or the match's end.")
    background = serializers.BooleanField(
        required=False, help_text="Nobody is looking at this long poll, so Web Push goes on."
    )


class PastStateQuery(Serializer):
    hands = serializers.ChoiceField(
        ["all"], required=False, help_text="Show every hand, once the match has ended."
    )


class LogQuery(PageQuery):
    after = after_field("Only entries past this version.")
