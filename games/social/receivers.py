from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted
from games.models import Block, Follow


@receiver(account_deleted)
def delete_blocks_and_follows(user: User, **_: Any) -> None:
    Block.objects.filter(Q(blocker=user) | Q(blocked=user)).delete()
    Follow.objects.filter(Q(follower=user) | Q(followed=user)).delete()
