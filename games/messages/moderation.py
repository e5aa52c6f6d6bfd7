"""What staff can do about messages. The caller holds the lock of the user who is concerned."""

from accounts.models import User
from accounts.services.moderation import Kind, notify
from cuttle_api.core import clock
from games.errors import MutedByModerator, NothingToDo
from games.models import Message, Player

REMOVED_TEXT = "A moderator removed this message."


def remove_message(message: Message) -> None:
    """Its text is overwritten, so a client that knows nothing of removals still shows one."""
    standing = Message.objects.filter(id=message.id, removed=False)
    if not standing.update(removed=True, text=REMOVED_TEXT):
        raise NothingToDo("This message has already been removed.")
    summary = f"A moderator removed a message that you sent on {message.at:%d %B at %H:%M} UTC."
    notify(message.user, Kind.MESSAGE_REMOVED, summary)


def set_muted(user: User, *, muted: bool) -> None:
    player, _ = Player.objects.get_or_create(user=user)
    if bool(player.muted_by_moderator_at) == muted:
        raise NothingToDo(f"Their messages are already {'stopped' if muted else 'allowed'}.")
    player.muted_by_moderator_at = clock.now() if muted else None
    player.save(update_fields=["muted_by_moderator_at"])
    if muted:
        notify(user, Kind.MUTED, str(MutedByModerator.default_detail))
    else:
        notify(user, Kind.UNMUTED, "A moderator has allowed you to send messages again.")
