from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted
from games.messages.services import delete_writings


@receiver(account_deleted)
def forget_writer(user: User, **_: Any) -> None:
    delete_writings(user)
