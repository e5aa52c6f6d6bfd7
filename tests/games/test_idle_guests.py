from datetime import timedelta

from django.utils import timezone

from accounts.models import User
from games.lessons.catalogue import all_lessons
from games.lessons.services import record_finished
from games.services.idle_guests import delete_guests_who_never_played


def test_a_finished_lesson_keeps_a_guest(anyone):
    learner, idler = anyone.guest(), anyone.guest()
    record_finished(User.objects.get(id=learner.user["user_id"]), next(iter(all_lessons())))

    delete_guests_who_never_played(timezone.now() + timedelta(days=1))

    assert [each.get("/me").status_code for each in (learner, idler)] == [200, 401]
