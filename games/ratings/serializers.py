from rest_framework import serializers

from accounts.api.serializers import UserSerializer
from cuttle_api.core.fields import Serializer, open_string, timestamp
from cuttle_api.core.paging import PageQuery
from games.models import Rating, RatingChange, Tournament
from games.models.rating import shown_deviation, shown_rating
from games.rules.values import Json


class RatingSerializer(Serializer):
    ruleset = serializers.CharField()
    rating = serializers.IntegerField()
    deviation = serializers.IntegerField()
    games = serializers.IntegerField()
    provisional = serializers.BooleanField(help_text="Until ten rated games.")


class RatingChangeSerializer(Serializer):
    match_id = serializers.UUIDField()
    ruleset = serializers.CharField()
    rating = serializers.IntegerField()
    change = serializers.IntegerField()
    at = serializers.DateTimeField()


class TitleSerializer(Serializer):
    id = serializers.UUIDField()
    name = serializers.CharField()
    format = open_string(Tournament.Format.values)
    entrant_count = serializers.IntegerField()
    ended_at = serializers.DateTimeField()


class ProfileSerializer(UserSerializer):
    created_at = serializers.DateTimeField()
    vacation_until = serializers.DateTimeField(allow_null=True)
    online = serializers.BooleanField(help_text="Within the last minute, unless they hide it.")
    ratings = RatingSerializer(many=True)
    tournaments_won = TitleSerializer(many=True, help_text="The latest 20 that you may see.")


class LeaderSerializer(UserSerializer, RatingSerializer):
    pass


class HistoryQuery(PageQuery):
    ruleset = serializers.CharField(required=False, max_length=40, help_text="Only this rule set.")


class LeaderboardQuery(PageQuery):
    bots = serializers.BooleanField(required=False, help_text="List bots instead of people.")


def present_rating(rating: Rating) -> Json:
    return {
        "ruleset": rating.ruleset,
        "rating": shown_rating(rating.mu),
        "deviation": round(shown_deviation(rating.sigma)),
        "games": rating.games,
        "provisional": rating.is_provisional,
    }


def present_change(change: RatingChange) -> Json:
    return {
        "match_id": str(change.match_id),
        "ruleset": change.match.ruleset,
        "rating": shown_rating(change.mu),
        "change": change.shown_change,
        "at": timestamp(change.match.ended_at),
    }


def present_title(tournament: Tournament) -> Json:
    return {
        "id": str(tournament.id),
        "name": tournament.name,
        "format": tournament.format,
        "entrant_count": tournament.entrant_count,
        "ended_at": timestamp(tournament.ended_at),
    }
