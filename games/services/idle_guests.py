from datetime import datetime

from django.db.models import Exists, OuterRef, ProtectedError, Q

from accounts.models import User, UserKind
from accounts.services.locking import lock_user
from accounts.services.users import delete_account
from accounts.usernames import DELETED_PREFIX
from cuttle_api.core.locks import background_transaction
from games.models import FinishedLesson, Match, PuzzleResult, Status, Tournament


def delete_guests_who_never_played(created_before: datetime) -> None:
    counted = Match.objects.filter(Q(started_at__isnull=False) | Q(status=Status.WAITING))
    tournaments = Tournament.objects.filter(Q(started_at__isnull=False) | Q(ended_at=None))
    idle = User.objects.filter(
        ~Exists(counted.filter(creator=OuterRef("id"))),
        ~Exists(counted.filter(seats__user=OuterRef("id"))),
        ~Exists(tournaments.filter(organiser=OuterRef("id"))),
        ~Exists(tournaments.filter(entrants__user=OuterRef("id"))),
        ~Exists(FinishedLesson.objects.filter(user=OuterRef("id"))),
        ~Exists(PuzzleResult.objects.filter(user=OuterRef("id"))),
        kind=UserKind.GUEST,
        created_at__lt=created_before,
    ).exclude(username__startswith=DELETED_PREFIX)
    for guest in list(idle):
        with background_transaction():
            if not idle.filter(id=lock_user(guest).id).exists():
                continue
            try:
                guest.delete()
            except ProtectedError:
                # A match or tournament that never began names them, so the row stays, anonymous.
                delete_account(user=guest)
