"""Public profiles and leaderboards."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ANYONE, ApiView
from accounts.api.fields import timestamp
from accounts.api.paging import PageQuery, Pages, page_of
from accounts.api.presenters import present_user
from accounts.api.schema import operation
from accounts.api.serializers import UserSerializer
from accounts.models import BOT_KINDS, UserKind
from accounts.selectors import user_named
from games.api.rulesets import ruleset_or_404
from games.api.shapes.common import Shape
from games.models import Rating
from games.ratings.presenters import present_change, present_rating
from games.selectors import player_of


class RatingSerializer(Shape):
    ruleset = serializers.CharField()
    rating = serializers.IntegerField()
    deviation = serializers.IntegerField()
    games = serializers.IntegerField()
    provisional = serializers.BooleanField(help_text="Until ten rated games.")


class RatingChangeSerializer(Shape):
    match_id = serializers.UUIDField()
    ruleset = serializers.CharField()
    rating = serializers.IntegerField()
    change = serializers.IntegerField()
    at = serializers.DateTimeField()


class ProfileSerializer(UserSerializer):
    created_at = serializers.DateTimeField()
    vacation_until = serializers.DateTimeField(allow_null=True)
    ratings = RatingSerializer(many=True)


class LeaderSerializer(UserSerializer, RatingSerializer):
    pass


class HistoryQuery(PageQuery):
    ruleset = serializers.CharField(required=False, max_length=40)


class LeaderboardQuery(PageQuery):
    bots = serializers.BooleanField(required=False, help_text="List bots instead of people.")


@extend_schema(tags=["Ratings"])
class ProfileView(ApiView):
    scopes = {"GET": ANYONE}

    @operation("get_profile", {200: ProfileSerializer})
    def get(self, request: Request, username: str) -> Response:
        """What anyone may know of a user."""
        user = user_named(username)
        return Response(
            {
                **present_user(user),
                "created_at": timestamp(user.created_at),
                "vacation_until": timestamp(player_of(user).vacation_until),
                "ratings": [present_rating(each) for each in user.ratings.order_by("ruleset")],
            }
        )


@extend_schema(tags=["Ratings"])
class RatingHistoryView(ApiView):
    scopes = {"GET": ANYONE}

    @operation("list_rating_changes", {200: page_of(RatingChangeSerializer)}, query=HistoryQuery)
    def get(self, request: Request, username: str) -> Response:
        """What each rated match did to a user's rating, newest first."""
        changes = user_named(username).rating_changes.select_related("match")
        if ruleset := self.query(HistoryQuery).get("ruleset"):
            changes = changes.filter(match__ruleset=ruleset)
        return self.page(changes, Pages("-id"), present_change)


@extend_schema(tags=["Ratings"])
class LeaderboardView(ApiView):
    scopes = {"GET": ANYONE}

    @operation("get_leaderboard", {200: page_of(LeaderSerializer)}, query=LeaderboardQuery)
    def get(self, request: Request, ruleset_id: str) -> Response:
        """The best first, with provisional ratings after all the others."""
        kinds = BOT_KINDS if self.query(LeaderboardQuery).get("bots") else [UserKind.USER]
        ratings = Rating.objects.filter(
            ruleset=ruleset_or_404(ruleset_id).id, user__kind__in=kinds, user__is_active=True
        )
        return self.page(
            ratings.select_related("user"),
            Pages("-standing", "id"),
            lambda rating: {**present_user(rating.user), **present_rating(rating)},
        )
