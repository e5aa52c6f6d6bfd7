from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.serializers import UserSerializer
from accounts.models import UserKind
from bots.roster import DESCRIPTIONS, bot_user_id
from cuttle_api.core.access import ANYONE
from cuttle_api.core.paging import page_of
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView, single_page


class BotSerializer(UserSerializer):
    description = serializers.CharField()


@extend_schema(tags=["Bots"])
class BotsView(ApiView):
    scopes = {"GET": ANYONE}
    rate_limits = {"GET": READ}

    @operation("list_bots", {200: page_of(BotSerializer)})
    def get(self, request: Request) -> Response:
        """The built-in bots, weakest first. Seat one as `bot:NAME`."""
        return single_page(
            {
                "user_id": str(bot_user_id(name)),
                "username": name,
                "name": name,
                "kind": UserKind.BUILTIN_BOT,
                "description": description,
            }
            for name, description in DESCRIPTIONS.items()
        )
