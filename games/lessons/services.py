from django.db import transaction

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock


@transaction.atomic
def record_finished(user: User, lesson_id: str) -> None:
    user = lock_active_user(user)
    user.finished_lessons.get_or_create(lesson=lesson_id, defaults={"at": clock.now()})
