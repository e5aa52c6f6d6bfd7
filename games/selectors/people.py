"""Players' settings, blocks, presence and messages."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import (
    Exists,
    F,
    OuterRef,
    Q,
    QuerySet,
)
from django.utils import timezone

from accounts.models import User
from games.models import (
    Block,
    Message,
    Player,
)


def player_of(user: User) -> Player:
    return Player.objects.filter(user=user).first() or Player(user=user)


def avoided_by(user: User) -> set[UUID]:
    """Those whom the user blocks, and those who block the user."""
    pairs = Block.objects.filter(Q(blocker=user) | Q(blocked=user)).values_list(
        "blocker", "blocked"
    )
    return {each for pair in pairs for each in pair} - {user.id}


def online_users(reader: User | None) -> QuerySet[User]:
    """Less those who hide it, and those who block the reader."""
    present = User.objects.filter(is_active=True, presence__until__gt=timezone.now())
    if reader:
        present = present.exclude(
            Exists(Block.objects.filter(blocker=OuterRef("id"), blocked=reader))
        )
    return present.exclude(player__shows_online=False)


def online_among(users: Collection[User], reader: User | None) -> set[UUID]:
    """A built-in bot always is."""
    present = online_users(reader).filter(id__in=[user.id for user in users])
    return {*present.values_list("id", flat=True), *(u.id for u in users if u.is_builtin_bot)}


def messages_for(match_id: UUID, seat: int) -> QuerySet[Message]:
    addressed = Message.objects.alias(is_addressed=F("audience").bitand(1 << seat))
    return addressed.filter(match=match_id, is_addressed__gt=0).order_by("number")
