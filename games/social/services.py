from django.db import transaction
from django.db.models import Q

from accounts.models import User
from accounts.selectors import user_named
from accounts.services.locking import lock_active_user
from cuttle_api.core.errors import BadField
from games.errors import TooManyBlocks, TooManyFollows, UnavailablePlayer
from games.models import Block, Follow, Player, Status
from games.selectors import avoided_by
from games.services.players import lock_player
from games.services.revisions import lock_live_seats
from games.services.seating import back_out

MAX_BLOCKS = 1000
MAX_FOLLOWS = 1000


@transaction.atomic
def block(*, user: User, other: User) -> None:
    """Also leaves whatever the two were waiting to play. Matches under way go on."""
    if other == user or other.is_builtin_bot:
        raise BadField("username", "You can't block yourself or a built-in bot.")
    lock_active_user(user, other)
    user_named(other.username)  # Raises if they have left meanwhile.
    if Block.objects.filter(blocker=user).exclude(blocked=other).count() >= MAX_BLOCKS:
        raise TooManyBlocks(f"You can block {MAX_BLOCKS:,} users at most.")
    Block.objects.get_or_create(blocker=user, blocked=other)
    Follow.objects.filter(
        Q(follower=user, followed=other) | Q(follower=other, followed=user)
    ).delete()
    for match, seat in lock_live_seats(user):
        if match.status == Status.WAITING and match.seat_of(other):
            back_out(match, seat)


def unblock(*, user: User, other: User) -> None:
    Block.objects.filter(blocker=user, blocked=other).delete()


@transaction.atomic
def follow(*, user: User, other: User) -> None:
    if other == user:
        raise BadField("username", "You can't follow yourself.")
    lock_active_user(user, other)
    user_named(other.username)  # Raises if they have left meanwhile.
    if other.id in avoided_by(user):
        raise UnavailablePlayer("You can't follow this player.")
    if Follow.objects.filter(follower=user).exclude(followed=other).count() >= MAX_FOLLOWS:
        raise TooManyFollows(f"You can follow {MAX_FOLLOWS:,} users at most.")
    Follow.objects.get_or_create(follower=user, followed=other)


def unfollow(*, user: User, other: User) -> None:
    Follow.objects.filter(follower=user, followed=other).delete()


@transaction.atomic
def change_privacy(
    *, user: User, shows_online: bool | None = None, takes_messages: bool | None = None
) -> Player:
    player = lock_player(user)
    player.shows_online = player.shows_online if shows_online is None else shows_online
    player.takes_messages = player.takes_messages if takes_messages is None else takes_messages
    player.save()
    return player
