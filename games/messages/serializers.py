from rest_framework import serializers

from cuttle_api.core.fields import Flag, Prose, Serializer, Text, WholeNumber
from cuttle_api.core.names import is_blank
from cuttle_api.core.paging import PageQuery
from games.api.serializers.requests import MAX_VERSION, after_field
from games.models.message import MAX_MESSAGE_LENGTH, MAX_NOTE_LENGTH


class NewMessageSerializer(Serializer):
    text = Prose(max_length=MAX_MESSAGE_LENGTH)

    def validate_text(self, text: str) -> str:
        if is_blank(text):
            raise serializers.ValidationError("This message shows nothing.", "blank")
        return text


class MessageSerializer(Serializer):
    id = serializers.IntegerField(help_text="Rises with each message of the match.")
    seat = serializers.IntegerField()
    text = serializers.CharField(help_text="Plain text. Never show it as markup.")
    at = serializers.DateTimeField()
    removed = serializers.BooleanField(help_text="By a moderator. `text` then says so.")


class MessagesQuery(PageQuery):
    after = after_field("Only messages past this id.")


class ConversationChangeSerializer(Serializer):
    muted = Flag(required=False)
    last_read = WholeNumber(
        required=False, min_value=0, max_value=MAX_VERSION, help_text="A message's id."
    )


class ConversationSerializer(Serializer):
    muted = serializers.BooleanField()
    last_read = serializers.IntegerField()
    unread = serializers.IntegerField()
    closed_reason = serializers.CharField(
        allow_null=True, help_text="Why you can't send a message, if you can't."
    )
    removed_ids = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="The messages that a moderator has removed. Replace any copy that you hold.",
    )


class NoteSerializer(Serializer):
    text = Text(max_length=MAX_NOTE_LENGTH, allow_blank=True, trim_whitespace=False)
