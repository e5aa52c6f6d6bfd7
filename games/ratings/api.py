"""Public profiles and leaderboards."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.presenters import present_user
from accounts.models import BOT_KINDS, UserKind
from accounts.selectors import user_named
from cuttle_api.core.access import ANYONE
from cuttle_api.core.fields import timestamp
from cuttle_api.core.paging import Pagination, page_of
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.api.rulesets import ruleset_or_404
from games.models import Rating
from games.ratings.serializers import (
    HistoryQuery,
    LeaderboardQuery,
    LeaderSerializer,
    ProfileSerializer,
    RatingChangeSerializer,
    present_change,
    present_rating,
    present_title,
)
from games.selectors import Reader, online_among, player_of, tournaments_open_to

MAX_TITLES = 20


@extend_schema(tags=["Ratings"])
class ProfileView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_profile", {200: ProfileSerializer})
    def get(self, request: Request, username: str) -> Response:
        """What anyone may know of a user. A `user_id` serves as the username."""
        user, grant = user_named(username), self.optional_grant
        reader = Reader.holding(grant, self.site).user
        titles = user.entries.filter(is_champion=True).values("tournament")
        won = tournaments_open_to(reader).filter(id__in=titles).order_by("-ended_at")[:MAX_TITLES]
        return Response(
            {
                **present_user(user),
                "created_at": timestamp(user.created_at),
                "vacation_until": timestamp(player_of(user).vacation_until),
                "online": bool(online_among([user], grant.user if grant else None)),
                "ratings": [present_rating(each) for each in user.ratings.order_by("ruleset")],
                "tournaments_won": [present_title(each) for each in won],
            }
        )


@extend_schema(tags=["Ratings"])
class RatingHistoryView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("list_rating_changes", {200: page_of(RatingChangeSerializer)}, query=HistoryQuery)
    def get(self, request: Request, username: str) -> Response:
        """What each rated match did to a user's rating, newest first."""
        changes = user_named(username).rating_changes.select_related("match")
        if ruleset := self.query(HistoryQuery).get("ruleset"):
            changes = changes.filter(match__ruleset=ruleset)
        return self.page(changes, Pagination("-id"), present_change)


@extend_schema(tags=["Ratings"])
class LeaderboardView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_leaderboard", {200: page_of(LeaderSerializer)}, query=LeaderboardQuery)
    def get(self, request: Request, ruleset_id: str) -> Response:
        """The best first, with provisional ratings after all the others."""
        kinds = BOT_KINDS if self.query(LeaderboardQuery).get("bots") else [UserKind.USER]
        ratings = Rating.objects.filter(
            ruleset=ruleset_or_404(ruleset_id).id, user__kind__in=kinds, user__is_active=True
        )
        return self.page(
            ratings.select_related("user"),
            Pagination("-standing", "id"),
            lambda rating: {**present_user(rating.user), **present_rating(rating)},
        )
