from uuid import UUID

from django.db import transaction
from django.db.models import F

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from games.errors import MatchNotActive, MessagesOff, MutedByModerator, TooManyMessages
from games.live.publishing import publish_inbox, publish_message
from games.models import Conversation, Match, Message, Note, NoticeKind, Player, Seat
from games.selectors import avoided_by, messages_for
from games.services import events
from games.services.revisions import lock_own_match, save_without_revision

MAX_MESSAGES = 500
"""From one player, in one match."""


@transaction.atomic
def send_message(*, match_id: UUID, user: User, text: str) -> Message:
    """Its readers are fixed now. The match is locked, so numbers follow the order of commits."""
    match, seat = lock_own_match(match_id, lock_active_user(user))
    readers = readers_of(match, user)
    if match.messages.filter(user=user).count() >= MAX_MESSAGES:
        raise TooManyMessages(f"You can send {MAX_MESSAGES} messages in a match.")
    match.message_count += 1
    save_without_revision(match)
    message = Message.objects.create(
        match=match,
        number=match.message_count,
        user=user,
        seat=seat.number,
        audience=sum(1 << each.number for each in (seat, *readers)),
        text=text,
        at=clock.now(),
    )
    user_ids = [each.user_id for each in readers if each.user_id]
    Conversation.objects.bulk_create(
        [Conversation(user_id=each, match=match) for each in user_ids], ignore_conflicts=True
    )
    Conversation.objects.filter(match=match, user__in=user_ids).update(unread=F("unread") + 1)
    events.emit(match, [(each, NoticeKind.MESSAGE) for each in readers], message.at)
    transaction.on_commit(lambda: publish_message(message, [user.id, *user_ids]), robust=True)
    return message


def readers_of(match: Match, writer: User) -> list[Seat]:
    """The other seats that a message would reach. Raises if the writer may not send one."""
    if not match.is_dealt:
        raise MatchNotActive("Messages begin once the match has been dealt.")
    if Player.objects.filter(user=writer, muted_by_moderator_at__isnull=False).exists():
        raise MutedByModerator
    people = {seat.user_id: seat for seat in match.seat_list if not seat.has_builtin_bot}
    off = Player.objects.filter(user__in=people, takes_messages=False)
    muted = Conversation.objects.filter(match=match, user__in=people, muted=True)
    turned_off, muting = (set(rows.values_list("user", flat=True)) for rows in (off, muted))
    if writer.id in turned_off:
        raise MessagesOff("You have turned messages off in your settings.")
    if writer.id in muting:
        raise MessagesOff("You have muted this match.")
    del people[writer.id]
    # A block and a setting get one answer, so that it does not tell which it is.
    closed = turned_off | avoided_by(writer)
    willing = [seat for each, seat in people.items() if each not in closed and _is_there(seat)]
    if people and not willing:
        raise MessagesOff("Nobody else in this match takes messages.")
    return [seat for seat in willing if seat.user_id not in muting]


@transaction.atomic
def update_conversation(
    *, match_id: UUID, user: User, muted: bool | None = None, last_read: int = 0
) -> None:
    match, seat = lock_own_match(match_id, lock_active_user(user))
    conversation, _ = Conversation.objects.get_or_create(match=match, user=user)
    conversation.muted = conversation.muted if muted is None else muted
    read = match.message_count if conversation.muted else min(last_read, match.message_count)
    conversation.last_read = max(conversation.last_read, read)
    _count_unread(conversation, seat.number)


def _count_unread(conversation: Conversation, seat: int) -> None:
    unread = messages_for(conversation.match_id, seat).filter(number__gt=conversation.last_read)
    conversation.unread = unread.exclude(seat=seat).count()
    conversation.save()
    publish_inbox(conversation.user_id)


@transaction.atomic
def save_note(*, match_id: UUID, user: User, text: str) -> None:
    match, _ = lock_own_match(match_id, lock_active_user(user))
    if text:
        Note.objects.update_or_create(match=match, user=user, defaults={"text": text})
    else:
        Note.objects.filter(match=match, user=user).delete()
    publish_inbox(user.id)


def delete_writings(user: User) -> None:
    """For an account that is being deleted, whose matches are already locked."""
    user.conversations.all().delete()
    affected = list(
        Conversation.objects.filter(match__in=user.messages.values("match"), unread__gt=0)
    )
    user.messages.all().delete()
    user.notes.all().delete()
    for each in affected:
        _count_unread(each, Seat.objects.get(match=each.match_id, user=each.user_id).number)


def _is_there(seat: Seat) -> bool:
    return seat.user is not None and not seat.user.is_deleted
