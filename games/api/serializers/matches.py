from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

from accounts.models import UserKind
from cuttle_api.core.fields import Serializer, open_string
from games.api.serializers.common import MOVE_KINDS, OutcomeSerializer, cards, seat_numbers
from games.api.serializers.cuttle import CuttleStateSerializer
from games.api.serializers.house_rules import OptionsField
from games.api.serializers.log import LogEntrySerializer
from games.api.serializers.scuttle import DeckDefinitionSerializer, ScuttleStateSerializer
from games.models import SeatStatus, Status, Visibility
from games.models.match import ABORT_REASONS, DECLINE_REASONS
from games.rules.catalogue import RULESETS_BY_GAME
from games.series import SERIES_STATUSES


class SeatSerializer(Serializer):
    seat = serializers.IntegerField()
    user_id = serializers.UUIDField(allow_null=True)
    username = serializers.CharField(allow_null=True)
    name = serializers.CharField(allow_null=True)
    label = serializers.CharField(help_text="A short name that no other seat of this match has.")  # type: ignore[assignment]
    kind = open_string(UserKind.values, allow_null=True)
    status = open_string(SeatStatus.values)
    team = serializers.IntegerField()
    rating = serializers.IntegerField(allow_null=True, help_text="At the deal, if rated.")
    rating_change = serializers.IntegerField(
        required=False,
        allow_null=True,
        help_text="What a rated result did to it, from a moment after the end. Only in a `Match`.",
    )
    time_left = serializers.FloatField(allow_null=True, help_text="Seconds, as this was sent.")
    vacation_until = serializers.DateTimeField(allow_null=True)


class ClockSerializer(Serializer):
    per_move = serializers.IntegerField(required=False)
    bank = serializers.IntegerField(required=False)
    increment = serializers.IntegerField(required=False)


class ResultSerializer(OutcomeSerializer):
    annulled = serializers.BooleanField()
    summary = serializers.CharField(required=False, help_text="Told to you. Not in a record.")


class DrawOfferSerializer(Serializer):
    seat = serializers.IntegerField()
    waiting_for = seat_numbers("The seats that have yet to agree.")


class SeriesSerializer(Serializer):
    id = serializers.UUIDField()
    best_of = serializers.IntegerField()
    game = serializers.IntegerField(help_text="This match's place in it, from 1.")
    wins = serializers.ListField(child=serializers.IntegerField(), help_text="By seat.")
    status = open_string(SERIES_STATUSES)
    winners = seat_numbers("Empty until it has finished, and if it ends level.")
    next_match_id = serializers.UUIDField(allow_null=True, help_text="The game after this one.")
    summary = serializers.CharField(help_text="Told to you.")


class RematchScoreSerializer(Serializer):
    match = serializers.IntegerField(help_text="Its place in the chain of rematches, from 2.")
    wins = serializers.ListField(child=serializers.IntegerField(), help_text="By seat.")
    summary = serializers.CharField(help_text="Told to you.")


class GraceSerializer(Serializer):
    until = serializers.DateTimeField(help_text="No clock runs until then, or until all have come.")
    waiting_for = seat_numbers("The seats that have yet to come to the table.")


class LegalMoveSerializer(Serializer):
    move = serializers.CharField(help_text="Send this.")
    kind = open_string(MOVE_KINDS)
    cards = cards()
    target = serializers.CharField(allow_null=True)
    text = serializers.CharField()


class TermsSerializer(Serializer):
    id = serializers.UUIDField()
    game = open_string(RULESETS_BY_GAME)
    ruleset = serializers.CharField()
    ruleset_version = serializers.IntegerField()
    options = OptionsField()
    deck_name = serializers.CharField(allow_null=True, help_text="Null for ordinary cards.")
    handicap = serializers.ListField(
        child=serializers.IntegerField(),
        allow_null=True,
        help_text="By seat, what its side's goal is lowered by.",
    )
    one_device = serializers.BooleanField(help_text="Its people pass one device between them.")
    rated = serializers.BooleanField()
    custom_deal = serializers.BooleanField(help_text="Its creator arranged the deck.")
    clock = ClockSerializer(allow_null=True)
    best_of = serializers.IntegerField(help_text="Above 1, it is a game of a series.")
    tournament_id = serializers.UUIDField(allow_null=True)
    visibility = open_string(Visibility.values)
    status = open_string(Status.values)
    creator_id = serializers.UUIDField()
    seats = SeatSerializer(many=True)
    created_at = serializers.DateTimeField()
    expires_at = serializers.DateTimeField(
        allow_null=True, help_text="If it is still waiting then."
    )


class InvitationSerializer(TermsSerializer):
    match_id = serializers.UUIDField(help_text="Join this match, with the same code.")
    deck_definition = DeckDefinitionSerializer(allow_null=True)


class MatchSerializer(TermsSerializer):
    seed_hash = serializers.CharField(allow_null=True, help_text="SHA-256 of the secret seed.")
    version = serializers.IntegerField(help_text="The number of log entries.")
    revision = serializers.IntegerField(help_text="Rises with every change that you could see.")
    you = serializers.IntegerField(allow_null=True, help_text="Your seat; null for a spectator.")
    to_act = seat_numbers()
    draw_offer = DrawOfferSerializer(allow_null=True)
    result = ResultSerializer(allow_null=True)
    legal_moves = LegalMoveSerializer(many=True, help_text="Empty unless you must act.")
    prompt = serializers.CharField(
        allow_null=True, help_text="What you are asked, if you must act."
    )
    state = PolymorphicProxySerializer(
        "GameState",
        {"cuttle": CuttleStateSerializer, "scuttle": ScuttleStateSerializer},
        resource_type_field_name="game",
        allow_null=True,
    )
    deadline = serializers.DateTimeField(allow_null=True)
    abort_reason = open_string(ABORT_REASONS, allow_null=True)
    abort_summary = serializers.CharField(
        allow_null=True, help_text="What became of an aborted match, told to you."
    )
    decline_reason = open_string(DECLINE_REASONS, "If one was given.", allow_null=True)
    last_entry = LogEntrySerializer(
        required=False, help_text="Only in a list that was asked for it by `?with=`."
    )
    rematch_id = serializers.UUIDField(allow_null=True)
    rematch_score = RematchScoreSerializer(allow_null=True)
    series = SeriesSerializer(allow_null=True)
    grace = GraceSerializer(allow_null=True)
    absent_seats = seat_numbers("Those that a grace waited for, and that have still not come.")
    invite_code = serializers.CharField(allow_null=True, help_text="For the creator alone.")
    invite_url = serializers.URLField(allow_null=True, help_text="For the creator alone.")
    started_at = serializers.DateTimeField(allow_null=True)
    ended_at = serializers.DateTimeField(allow_null=True)


class RecordSerializer(TermsSerializer):
    format = serializers.IntegerField()
    started_at = serializers.DateTimeField()
    ended_at = serializers.DateTimeField()
    seed = serializers.CharField()
    seed_hash = serializers.CharField()
    deck = cards("As dealt, top first.")
    deck_definition = DeckDefinitionSerializer(allow_null=True)
    moves = LogEntrySerializer(many=True)
    result = ResultSerializer(allow_null=True)
