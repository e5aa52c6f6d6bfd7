from drf_spectacular.utils import PolymorphicProxySerializer
from rest_framework import serializers

from games.api.shapes.common import OutcomeSerializer, Shape, cards, open_string, seat_numbers
from games.api.shapes.cuttle import CuttleStateSerializer
from games.api.shapes.scuttle import DeckDefinitionSerializer, ScuttleStateSerializer
from games.models import SeatStatus, Status, Visibility
from games.models.match import ABORT_REASONS
from games.rules.referee import ENTRY_KINDS


class SeatSerializer(Shape):
    seat = serializers.IntegerField()
    user_id = serializers.UUIDField(allow_null=True)
    username = serializers.CharField(allow_null=True)
    name = serializers.CharField(allow_null=True)
    kind = serializers.CharField(allow_null=True)
    status = open_string(SeatStatus.values)
    team = serializers.IntegerField()
    rating = serializers.IntegerField(allow_null=True, help_text="On sitting down, if rated.")
    time_left = serializers.FloatField(allow_null=True, help_text="Seconds, as this was sent.")
    vacation_until = serializers.DateTimeField(allow_null=True)


class ClockSerializer(Shape):
    per_move = serializers.IntegerField(required=False)
    bank = serializers.IntegerField(required=False)
    increment = serializers.IntegerField(required=False)


class ResultSerializer(OutcomeSerializer):
    annulled = serializers.BooleanField()


class DrawOfferSerializer(Shape):
    seat = serializers.IntegerField()
    waiting_for = seat_numbers("The seats that have yet to agree.")


class LegalMoveSerializer(Shape):
    move = serializers.CharField(help_text="Send this.")
    kind = serializers.CharField()
    cards = cards()
    target = serializers.CharField(allow_null=True)
    text = serializers.CharField()


class TermsSerializer(Shape):
    id = serializers.UUIDField()
    game = serializers.CharField()
    ruleset = serializers.CharField()
    ruleset_version = serializers.IntegerField()
    options = serializers.DictField()
    rated = serializers.BooleanField()
    custom_deal = serializers.BooleanField(help_text="Its creator arranged the deck.")
    clock = ClockSerializer(allow_null=True)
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


class MatchSerializer(TermsSerializer):
    seed_hash = serializers.CharField(allow_null=True, help_text="SHA-256 of the secret seed.")
    version = serializers.IntegerField(help_text="The number of log entries.")
    revision = serializers.IntegerField(help_text="Rises with every change that you could see.")
    you = serializers.IntegerField(allow_null=True, help_text="Your seat; null for a spectator.")
    to_act = seat_numbers()
    draw_offer = DrawOfferSerializer(allow_null=True)
    result = ResultSerializer(allow_null=True)
    legal_moves = LegalMoveSerializer(many=True, help_text="Empty unless you must act.")
    state = PolymorphicProxySerializer(
        "GameState",
        {"cuttle": CuttleStateSerializer, "scuttle": ScuttleStateSerializer},
        resource_type_field_name="game",
        allow_null=True,
    )
    deadline = serializers.DateTimeField(allow_null=True)
    abort_reason = open_string(ABORT_REASONS, allow_null=True)
    rematch_id = serializers.UUIDField(allow_null=True)
    invite_code = serializers.CharField(allow_null=True, help_text="For the creator alone.")
    invite_url = serializers.URLField(allow_null=True, help_text="For the creator alone.")
    started_at = serializers.DateTimeField(allow_null=True)
    ended_at = serializers.DateTimeField(allow_null=True)


class EventSerializer(Shape):
    kind = serializers.CharField(help_text="Each game's rules page lists its kinds.")
    seat = serializers.IntegerField(allow_null=True)
    cards = cards("Null where they are hidden from you.", allow_null=True)
    count = serializers.IntegerField()


class LogEntrySerializer(Shape):
    version = serializers.IntegerField()
    kind = open_string(ENTRY_KINDS)
    seat = serializers.IntegerField(allow_null=True)
    move = serializers.CharField(allow_null=True)
    details = serializers.DictField(
        allow_null=True, help_text="A gift's or an award's `seat`, and a gift's `seconds`."
    )
    text = serializers.CharField()
    events = EventSerializer(many=True)
    at = serializers.DateTimeField()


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
