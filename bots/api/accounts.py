"""People's bots: the list, and what each says of itself."""

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.db.models.functions import Lower
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.presenters import present_user
from accounts.models import User, UserKind
from accounts.selectors import user_named
from bots.profiles import NotABot, accepts_of, set_bot_profile
from cuttle_api.core.access import ANYONE, Scope
from cuttle_api.core.fields import Flag, Prose, Serializer, WholeNumber, open_string
from cuttle_api.core.paging import PageQuery, Pagination, page_of
from cuttle_api.core.rate_limits import ACCOUNT, READ
from cuttle_api.core.schema import operation
from games.api.base import MatchApiView
from games.api.serializers.requests import LONGEST_MOVE, MAX_SEATS
from games.models import Rating, Rivals
from games.ratings.serializers import RatingSerializer, present_rating
from games.rules.catalogue import CURRENT
from games.rules.values import Json
from games.selectors import online_users
from games.social.serializers import PersonSerializer

MAX_DESCRIPTION_LENGTH = 300


class AcceptsSerializer(Serializer):
    rulesets = serializers.ListField(child=serializers.CharField())
    seat_counts = serializers.ListField(child=serializers.IntegerField())
    rated = serializers.BooleanField(allow_null=True, help_text="Null for both kinds.")
    rivals = open_string(Rivals.values)
    min_move_seconds = serializers.IntegerField(
        help_text="The fastest clock. A bank counts as its increment and a fortieth of itself."
    )


class BotAccountSerializer(PersonSerializer):
    description = serializers.CharField(help_text="Plain text. Never show it as markup.")
    accepts = AcceptsSerializer(allow_null=True, help_text="Null if the bot has not said.")
    ratings = RatingSerializer(many=True)


class NewAcceptsSerializer(Serializer):
    rulesets = serializers.ListField(
        child=serializers.ChoiceField(list(CURRENT)), required=False, min_length=1, max_length=50
    )
    seat_counts = serializers.ListField(
        child=WholeNumber(min_value=2, max_value=MAX_SEATS),
        required=False,
        min_length=1,
        max_length=50,
    )
    rated = Flag(required=False, allow_null=True)
    rivals = serializers.ChoiceField(Rivals.values, required=False)
    min_move_seconds = WholeNumber(required=False, min_value=0, max_value=LONGEST_MOVE)


class BotProfileSerializer(Serializer):
    description = Prose(required=False, allow_blank=True, max_length=MAX_DESCRIPTION_LENGTH)
    accepts = NewAcceptsSerializer(
        required=False, allow_null=True, help_text="What is left out of it is not limited."
    )


class BotAccountsQuery(PageQuery):
    online = serializers.BooleanField(required=False, help_text="Only those that are, or are not.")


class _BotAccountsView(MatchApiView):
    def bots(self) -> QuerySet[User]:
        online = online_users(self.reader.user).filter(id=OuterRef("id"))
        return (
            User.objects.filter(kind=UserKind.BOT_ACCOUNT, is_active=True)
            .annotate(online=Exists(online), lowered=Lower("username"))
            .select_related("player")
            .prefetch_related(Prefetch("ratings", Rating.objects.order_by("ruleset")))
        )

    def response_for(self, user: User) -> Response:
        if (bot := self.bots().filter(id=user.id).first()) is None:
            raise NotFound("There is no such bot account.")
        return Response(_present(bot))


@extend_schema(tags=["Bots"])
class BotAccountsView(_BotAccountsView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("list_bot_accounts", {200: page_of(BotAccountSerializer)}, query=BotAccountsQuery)
    def get(self, request: Request) -> Response:
        """People's bots, those online first. Challenge one as `user:USERNAME`."""
        bots, query = self.bots(), self.query(BotAccountsQuery)
        if "online" in query:
            bots = bots.filter(Q(online=query["online"]))
        return self.page(bots, Pagination("-online", "lowered"), _present)


@extend_schema(tags=["Bots"])
class OneBotAccountView(_BotAccountsView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("get_bot_account", {200: BotAccountSerializer})
    def get(self, request: Request, username: str) -> Response:
        """One of people's bots."""
        return self.response_for(user_named(username))


@extend_schema(tags=["Bots"])
class BotProfileView(_BotAccountsView):
    scopes = {"PATCH": Scope.PLAY}
    rate_limits = {"PATCH": ACCOUNT}

    @operation(
        "update_bot_profile",
        {200: BotAccountSerializer},
        body=BotProfileSerializer,
        errors=[NotABot],
    )
    def patch(self, request: Request) -> Response:
        """Say what your bot is, and which challenges it takes. It must decline others itself."""
        set_bot_profile(user=self.user, changes=self.body(BotProfileSerializer))
        return self.response_for(self.user)


def _present(bot: User) -> Json:
    profile = (bot.player.bot_profile if hasattr(bot, "player") else None) or {}
    return {
        **present_user(bot),
        "online": vars(bot)["online"],
        "description": profile.get("description", ""),
        "accepts": accepts_of(profile),
        "ratings": [present_rating(each) for each in bot.ratings.all()],
    }
