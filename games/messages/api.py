from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from cuttle_api.core.access import Scope
from cuttle_api.core.paging import MAX_LIMIT, Pagination, page_of
from cuttle_api.core.rate_limits import READ, WRITE, RateLimit
from cuttle_api.core.schema import operation
from games.api.base import MatchApiView
from games.errors import MatchNotActive, MessagesOff, MutedByModerator, NotSeated, TooManyMessages
from games.messages import serializers, services
from games.models import Conversation
from games.presenters import present_message
from games.selectors import messages_for


@extend_schema(tags=["People"])
class MessagesView(MatchApiView):
    scopes = {"GET": Scope.PLAY, "POST": Scope.PLAY}
    rate_limits = {"GET": READ, "POST": RateLimit("message", valid_only=True)}

    @operation(
        "list_messages",
        {200: page_of(serializers.MessageSerializer)},
        query=serializers.MessagesQuery,
        errors=[NotSeated],
    )
    def get(self, request: Request, match_id: UUID) -> Response:
        """What the players have written, oldest first. Spectators can't see it."""
        after = self.query(serializers.MessagesQuery).get("after", 0)
        match, seat = self.seated(match_id)
        messages = messages_for(match.id, seat.number).filter(number__gt=after)
        return self.page(messages, Pagination("number", default_limit=MAX_LIMIT), present_message)

    @operation(
        "send_message",
        {201: serializers.MessageSerializer},
        body=serializers.NewMessageSerializer,
        errors=[NotSeated, MatchNotActive, MessagesOff, MutedByModerator, TooManyMessages],
    )
    def post(self, request: Request, match_id: UUID) -> Response:
        """Write to the other players, during the match or after it."""
        body = self.body(serializers.NewMessageSerializer)
        message = services.send_message(match_id=match_id, user=self.user, **body)
        return Response(present_message(message), status=201)


@extend_schema(tags=["People"])
class ConversationView(MatchApiView):
    scopes = {"GET": Scope.PLAY, "PATCH": Scope.PLAY}
    rate_limits = {"GET": READ, "PATCH": WRITE}

    @operation("get_conversation", {200: serializers.ConversationSerializer}, errors=[NotSeated])
    def get(self, request: Request, match_id: UUID) -> Response:
        """Your side of a match's messages."""
        match, seat = self.seated(match_id)
        removed = messages_for(match.id, seat.number).filter(removed=True)
        own = self.user.conversations.filter(match=match).first() or Conversation()
        try:
            services.readers_of(match, self.user)
            closed_reason = None
        except (MessagesOff, MatchNotActive) as refusal:
            closed_reason = str(refusal)
        return Response(
            {
                "muted": own.muted,
                "last_read": own.last_read,
                "unread": own.unread,
                "closed_reason": closed_reason,
                "removed_ids": list(removed.values_list("number", flat=True)),
            }
        )

    @operation(
        "update_conversation",
        {200: serializers.ConversationSerializer},
        body=serializers.ConversationChangeSerializer,
        errors=[NotSeated],
    )
    def patch(self, request: Request, match_id: UUID) -> Response:
        """Mute a match, or mark its messages as read. The others are told of neither."""
        changes = self.body(serializers.ConversationChangeSerializer)
        services.update_conversation(match_id=match_id, user=self.user, **changes)
        return self.get(request, match_id)


@extend_schema(tags=["Correspondence"])
class NoteView(MatchApiView):
    scopes = {"GET": Scope.PLAY, "PUT": Scope.PLAY}
    rate_limits = {"GET": READ, "PUT": WRITE}

    @operation("get_note", {200: serializers.NoteSerializer}, errors=[NotSeated])
    def get(self, request: Request, match_id: UUID) -> Response:
        """Your note on this match. Nobody else can see it."""
        note = self.user.notes.filter(match=self.seated(match_id)[0]).first()
        return Response({"text": note.text if note else ""})

    @operation(
        "set_note",
        {200: serializers.NoteSerializer},
        body=serializers.NoteSerializer,
        errors=[NotSeated],
    )
    def put(self, request: Request, match_id: UUID) -> Response:
        """Replace your note. An empty text deletes it."""
        body = self.body(serializers.NoteSerializer)
        services.save_note(match_id=match_id, user=self.user, **body)
        return Response(body)
