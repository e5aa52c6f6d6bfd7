from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import ANYONE, ApiView, only_page
from accounts.api.paging import page_of
from accounts.api.schema import operation
from accounts.api.serializers import UserSerializer
from accounts.models import UserKind
from bots.roster import DESCRIPTIONS, bot_user_id


class BotSerializer(UserSerializer):
    description = serializers.CharField()


@extend_schema(tags=["Bots"])
class BotsView(ApiView):
    scopes = {"GET": ANYONE}

    @operation("list_bots", {200: page_of(BotSerializer)})
    def get(self, request: Request) -> Response:
        """The built-in bots, weakest first. Seat one as `bot:NAME`."""
        return only_page(
            {
                "user_id": str(bot_user_id(name)),
                "username": name,
                "name": name,
                "kind": UserKind.BUILTIN_BOT,
                "description": description,
            }
            for name, description in DESCRIPTIONS.items()
        )
