from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted
from games.hooks import after_match_ends
from games.reports.services import erase_reasons, flag_if_farming, is_quick_rated_resignation

after_match_ends("farming_check", when=is_quick_rated_resignation)(flag_if_farming)


@receiver(account_deleted)
def forget_reporter(user: User, **_: Any) -> None:
    erase_reasons(user)
