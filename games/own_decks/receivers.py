from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted


@receiver(account_deleted)
def delete_decks(user: User, **_: Any) -> None:
    user.decks.all().delete()
