from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted


@receiver(account_deleted)
def delete_finished_lessons(user: User, **_: Any) -> None:
    user.finished_lessons.all().delete()
