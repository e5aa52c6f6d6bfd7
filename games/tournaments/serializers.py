from typing import Any, get_args

from rest_framework import serializers

from accounts.api.serializers import UserSerializer
from cuttle_api.core.fields import Name, Serializer, Text, WholeNumber, open_string
from cuttle_api.core.paging import PageQuery
from games.api.serializers.house_rules import OptionsField
from games.api.serializers.matches import ClockSerializer
from games.api.serializers.requests import (
    LONGEST_MOVE,
    NewClockSerializer,
    NewTermsSerializer,
    best_of_field,
    wait_field,
)
from games.models import Entrant, Pairing, Tournament, TournamentEvent, Visibility
from games.rules.catalogue import RULESETS_BY_GAME
from games.tournaments.formats.base import Section
from games.tournaments.formats.swiss import MAX_ROUNDS


class Moment(serializers.DateTimeField):
    """In ISO 8601. One with no offset is in UTC."""

    def to_internal_value(self, value: Any) -> Any:
        if not isinstance(value, str):
            self.fail("invalid", format="YYYY-MM-DDThh:mm:ssZ")
        return super().to_internal_value(value)


class NewTournamentSerializer(NewTermsSerializer):
    name = Name(required=True)
    format = serializers.ChoiceField(Tournament.Format.values)
    clock = NewClockSerializer(
        required=False,
        help_text="In seconds. Default: a day a move.",
        error_messages={"null": "A tournament needs a clock, so that it always ends."},
    )
    best_of = best_of_field()
    visibility = serializers.ChoiceField(
        Visibility.values, required=False, help_text="Default: private."
    )
    rounds = WholeNumber(
        required=False, allow_null=True, min_value=1, max_value=MAX_ROUNDS, help_text="For a Swiss."
    )
    starts_at = Moment(
        required=False, allow_null=True, help_text="Without it, the organiser starts it."
    )

    def validate_name(self, name: str) -> str:
        if not name:
            raise serializers.ValidationError("This field may not be blank.", "blank")
        return name


class NewEntrantSerializer(Serializer):
    entrant = Text(max_length=40, help_text="bot:NAME or user:USERNAME.")

    def validate_entrant(self, entrant: str) -> str:
        if not entrant.startswith(("bot:", "user:")):
            raise serializers.ValidationError("An entrant is bot:NAME or user:USERNAME.")
        return entrant


class DecisionSerializer(Serializer):
    winner_id = serializers.UUIDField(allow_null=True, help_text="A user's id, or null for a draw.")


class AddedTimeSerializer(Serializer):
    seconds = WholeNumber(min_value=1, max_value=LONGEST_MOVE)
    user_id = serializers.UUIDField(required=False, allow_null=True, help_text="Default: both.")


class TournamentListQuery(PageQuery):
    status = serializers.ChoiceField(
        Tournament.Status.values, required=False, help_text="Only those with this status."
    )
    mine = serializers.BooleanField(
        required=False,
        help_text="Only those that you organise, play in or are invited to. Needs a token.",
    )


class InviteCodeQuery(Serializer):
    invite_code = serializers.CharField(
        required=False, max_length=64, help_text="Opens a private tournament to a stranger."
    )


class TournamentQuery(InviteCodeQuery):
    wait = wait_field()


class PairingsQuery(InviteCodeQuery, PageQuery):
    round = serializers.IntegerField(
        required=False, min_value=1, max_value=1000, help_text="Only this round, from 1."
    )


class EventsQuery(InviteCodeQuery, PageQuery):
    pass


class YourPartSerializer(Serializer):
    is_organiser = serializers.BooleanField()
    status = open_string(Entrant.Status.values, "Null if you have not entered.", allow_null=True)
    can_join = serializers.BooleanField(help_text="To enter, accept or come back.")
    is_out = serializers.BooleanField(help_text="Of a knockout that is still going on.")
    match_id = serializers.UUIDField(allow_null=True, help_text="Your most urgent live match.")
    summary = serializers.CharField(help_text="Where you stand.")


class TournamentSerializer(Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    format = open_string(Tournament.Format.values)
    game = open_string(RULESETS_BY_GAME)
    ruleset = serializers.CharField()
    ruleset_version = serializers.IntegerField(help_text="That of all its matches.")
    options = OptionsField()
    clock = ClockSerializer()
    best_of = serializers.IntegerField()
    rated = serializers.BooleanField()
    visibility = open_string(Visibility.values)
    status = open_string(Tournament.Status.values)
    organiser = UserSerializer()
    entrant_count = serializers.IntegerField(help_text="Without those who are only invited.")
    max_entrants = serializers.IntegerField()
    takes_entries = serializers.BooleanField()
    round = serializers.IntegerField(help_text="The first that is unfinished; 0 before the start.")
    rounds = serializers.IntegerField(allow_null=True, help_text="At most. Settled at the start.")
    winners = UserSerializer(many=True, help_text="Once it has finished. A title can be shared.")
    cancel_summary = serializers.CharField(allow_null=True)
    revision = serializers.IntegerField(help_text="Rises with every change, its lists' too.")
    invite_code = serializers.CharField(allow_null=True, help_text="For the organiser alone.")
    invite_url = serializers.URLField(allow_null=True, help_text="For the organiser alone.")
    you = YourPartSerializer(allow_null=True, help_text="Null without a token.")
    starts_at = serializers.DateTimeField(allow_null=True)
    created_at = serializers.DateTimeField()
    started_at = serializers.DateTimeField(allow_null=True)
    ended_at = serializers.DateTimeField(allow_null=True)


class EntrantSerializer(UserSerializer):
    label = serializers.CharField(help_text="A short name that no other entrant has.")  # type: ignore[assignment]
    status = open_string(Entrant.Status.values)
    seed = serializers.IntegerField(allow_null=True, help_text="From the start; 1 is the best.")
    rating = serializers.IntegerField(allow_null=True)


class TieBreakSerializer(Serializer):
    name = serializers.CharField()
    title = serializers.CharField()
    value = serializers.FloatField()


class StandingSerializer(EntrantSerializer):
    rank = serializers.IntegerField(help_text="Shared by those whom no tie-break separates.")
    points = serializers.FloatField()
    won = serializers.IntegerField(help_text="Pairings, not games.")
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()
    tie_breaks = TieBreakSerializer(many=True, help_text="In the order in which they apply.")


class TournamentPairingSerializer(Serializer):
    id = serializers.UUIDField()
    round = serializers.IntegerField()
    table = serializers.IntegerField()
    user_ids = serializers.ListField(
        child=serializers.UUIDField(), help_text="The first game's first seat first. One in a bye."
    )
    match_ids = serializers.ListField(child=serializers.UUIDField(), help_text="Oldest first.")
    status = open_string(Pairing.Status.values)
    wins = serializers.ListField(
        child=serializers.IntegerField(), help_text="Games, by `user_ids`."
    )
    winner_id = serializers.UUIDField(allow_null=True)
    is_draw = serializers.BooleanField()
    reason = open_string(Pairing.Reason.values, "How it was settled.", allow_null=True)
    summary = serializers.CharField()


class SlotSourceSerializer(Serializer):
    round = serializers.IntegerField()
    table = serializers.IntegerField()
    takes = open_string(["winner", "loser"])


class BracketSlotSerializer(Serializer):
    round = serializers.IntegerField()
    table = serializers.IntegerField()
    section = open_string(get_args(Section))
    title = serializers.CharField(help_text="Of its column.")
    user_ids = serializers.ListField(
        child=serializers.UUIDField(allow_null=True), help_text="Top and bottom; null if unknown."
    )
    sources = serializers.ListField(
        child=SlotSourceSerializer(allow_null=True), help_text="Where each of the two comes from."
    )
    pairing = TournamentPairingSerializer(allow_null=True, help_text="Once both are known.")


class TournamentEventSerializer(Serializer):
    id = serializers.CharField()
    kind = open_string(TournamentEvent.Kind.values)
    user_id = serializers.UUIDField(allow_null=True, help_text="The entrant concerned.")
    pairing_id = serializers.UUIDField(allow_null=True)
    at = serializers.DateTimeField()
    summary = serializers.CharField()
