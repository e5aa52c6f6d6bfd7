from django.db import transaction

from accounts.errors import BadField
from accounts.models import User
from accounts.services.users import lock_user
from games.errors import TooManyBlocks
from games.models import Block, Status
from games.services.revisions import lock_live_seats
from games.services.seating import back_out

MOST_BLOCKS = 1000


@transaction.atomic
def block(*, user: User, other: User) -> None:
    """Also leaves whatever the two were waiting to play. Matches under way go on."""
    if other == user or other.is_builtin_bot:
        raise BadField("username", "You can't block yourself or a built-in bot.")
    lock_user(user)
    if Block.objects.filter(blocker=user).exclude(blocked=other).count() >= MOST_BLOCKS:
        raise TooManyBlocks(f"You can block {MOST_BLOCKS:,} users at most.")
    Block.objects.get_or_create(blocker=user, blocked=other)
    for match, seat in lock_live_seats(user):
        if match.status == Status.WAITING and match.seat_of(other):
            back_out(match, seat)


def unblock(*, user: User, other: User) -> None:
    Block.objects.filter(blocker=user, blocked=other).delete()
