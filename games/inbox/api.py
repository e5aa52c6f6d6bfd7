from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from cuttle_api.core.access import Scope
from cuttle_api.core.fields import Serializer
from cuttle_api.core.paging import MAX_LIMIT
from cuttle_api.core.rate_limits import READ
from cuttle_api.core.schema import operation
from cuttle_api.core.views import ApiView
from games.models import Entrant, Seat, Status
from games.rules.values import Json
from games.selectors import challenges_to, turns_of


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
        challenges = challenges_to(self.user).order_by("created_at", "id")
        invites = self.user.entries.filter(status=Entrant.Status.INVITED).order_by("id")
        private = _private_part(self.user) if self.grant.allows(Scope.PLAY) else {}
        return Response(
            {
                "turns": list(turns_of(self.user).values_list("id", flat=True)[:MAX_LIMIT]),
                "challenges": list(challenges.values_list("id", flat=True)[:MAX_LIMIT]),
                "awaited": _awaiting_arrival(self.user),
                "tournament_invites": list(
                    invites.values_list("tournament", flat=True)[:MAX_LIMIT]
                ),
                **{name: private.get(name, []) for name in ("unread_messages", "planned", "noted")},
            }
        )


def _awaiting_arrival(user: User) -> list[UUID]:
    seats = Seat.objects.filter(
        user=user,
        is_archived=False,
        match__status=Status.ACTIVE,
        match__grace_until__isnull=False,
    )
    rows = seats.order_by("id").values_list("match", "number", "match__awaited_seats")
    return [match for match, seat, awaited in rows if seat in (awaited or ())]


def _private_part(user: User) -> Json:
    unread = user.conversations.filter(unread__gt=0).order_by("-id")[:MAX_LIMIT]
    seats = Seat.objects.filter(user=user, is_archived=False, match__status=Status.ACTIVE)
    has_note = Exists(user.notes.filter(match=OuterRef("match")))
    marked = seats.annotate(has_note=has_note).filter(Q(has_note) | Q(match__plans__isnull=False))
    rows = list(marked.order_by("id").values_list("match", "number", "match__plans", "has_note"))
    return {
        "unread_messages": [{"match_id": each.match_id, "count": each.unread} for each in unread],
        "planned": [match for match, seat, plans, _ in rows if str(seat) in (plans or ())],
        "noted": [match for match, _, _, is_noted in rows if is_noted],
    }
