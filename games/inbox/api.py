from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.fields import Serializer
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.inbox.selectors import inbox_of


class UnreadSerializer(Serializer):
    match_id = serializers.UUIDField()
    count = serializers.IntegerField()


class InboxSerializer(Serializer):
    turns = serializers.ListField(
        child=serializers.UUIDField(),
        help_text="The matches in which you must move, most urgent first.",
    )
    challenges = serializers.ListField(child=serializers.UUIDField(), help_text="Oldest first.")
    awaited = serializers.ListField(
        child=serializers.UUIDField(),
        help_text="Fast matches, dealt unasked, that you have yet to open.",
    )
    tournament_invites = serializers.ListField(child=serializers.UUIDField())
    unread_messages = UnreadSerializer(many=True)
    planned = serializers.ListField(
        child=serializers.UUIDField(), help_text="Where you have a plan."
    )
    noted = serializers.ListField(
        child=serializers.UUIDField(), help_text="The active matches on which you have a note."
    )


@extend_schema(tags=["Correspondence"])
class InboxView(ApiView):
    scopes = {"GET": Scope.READ}
    rate_limits = {"GET": READ}

    @operation("get_inbox", {200: InboxSerializer})
    def get(self, request: Request) -> Response:
        """The ids of the matches that wait for you, up to 500 of each kind.

        Without the scope `play`, `unread_messages`, `planned` and `noted` are empty.
        """
        return Response(inbox_of(self.user, self.grant.allows(Scope.PLAY)))
