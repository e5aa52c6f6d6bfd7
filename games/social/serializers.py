from rest_framework import serializers

from accounts.api.presenters import present_user
from accounts.api.serializers import UserSerializer
from accounts.models import User
from cuttle_api.core.fields import MAX_NAME_LENGTH, Flag, Serializer
from cuttle_api.core.paging import PageQuery
from games.models import Player
from games.rules.values import Json
from games.selectors import online_among


class PersonSerializer(UserSerializer):
    online = serializers.BooleanField(help_text="Within the last minute, unless they hide it.")


class SearchQuery(PageQuery):
    search = serializers.CharField(
        max_length=MAX_NAME_LENGTH + 1, help_text="The start of a username or name. An @ may lead."
    )


class PrivacySerializer(Serializer):
    shows_online = Flag()
    takes_messages = Flag()


class PrivacyChangeSerializer(Serializer):
    shows_online = Flag(required=False)
    takes_messages = Flag(required=False)


class VersusSerializer(Serializer):
    won = serializers.IntegerField()
    drawn = serializers.IntegerField()
    lost = serializers.IntegerField()


class SeatResultsSerializer(VersusSerializer):
    ruleset = serializers.CharField()
    seat_count = serializers.IntegerField()
    seat = serializers.IntegerField()


def present_people(users: list[User], reader: User | None) -> list[Json]:
    online = online_among(users, reader)
    return [{**present_user(user), "online": user.id in online} for user in users]


def present_privacy(player: Player) -> Json:
    return {"shows_online": player.shows_online, "takes_messages": player.takes_messages}
