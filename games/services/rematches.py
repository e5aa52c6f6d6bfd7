from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from games.errors import MatchNotFinished, UnavailablePlayer
from games.models import Match, Seat, SeatStatus, Status
from games.series import Series, running_wins, series_shown_in
from games.services.creation import following, moved_on, open_table, seat_held_for
from games.services.revisions import lock_deals_if_fast, lock_match, lock_own_match, save_revision
from games.services.seating import take_seat


class Rematch(NamedTuple):
    match: Match
    created: bool


@transaction.atomic
def ask_for_rematch(*, match_id: UUID, user: User) -> Rematch:
    """The first to ask creates the rematch, and the others take their seats in it."""
    lock_deals_if_fast(match_id)
    user = lock_active_user(user, *User.objects.filter(seats__match=match_id))
    match_id = _last_game(match_id)
    # By id, as everywhere that locks several matches.
    for rematch_id in Match.objects.filter(id=match_id, rematch__lt=match_id).values_list(
        "rematch", flat=True
    ):
        lock_match(rematch_id)
    played, _ = lock_own_match(match_id, user)
    if not played.has_record:
        raise MatchNotFinished
    if played.series_id and not series_shown_in(played).is_over:
        raise MatchNotFinished("This series is not over.")
    rematch = lock_match(played.rematch_id) if played.rematch_id else None
    if rematch is None or rematch.status == Status.ABORTED:
        played.rematch = _create_rematch(played, user)
        save_revision(played, clock.now())
        return Rematch(played.rematch, created=True)

    seat = rematch.seat_of(user)
    if rematch.status == Status.WAITING and seat and seat.status == SeatStatus.CHALLENGE:
        take_seat(rematch, seat, user)
    return Rematch(rematch, created=False)


def _create_rematch(played: Match, asker: User) -> Match:
    if not all(user.is_active for user in played.users):
        raise UnavailablePlayer("One of the players has left this server.")
    seats = [
        Seat(status=SeatStatus.TAKEN, user=user) if user == asker else seat_held_for(user)
        for user in moved_on(played, played.users, 1)
    ]
    place = played.rematch_score["match"] if played.rematch_score else 1
    score = {"match": place + 1, "wins": moved_on(played, running_wins(played), 1)}
    return open_table(following(played, 1, creator=asker, rematch_score=score), seats)


def _last_game(match_id: UUID) -> UUID:
    """The rematch of a series follows its last game, whichever one it is asked at."""
    match = Match.objects.filter(id=match_id, series_id__isnull=False).first()
    return UUID(Series.stored_in(match).games[-1].match_id) if match else match_id
