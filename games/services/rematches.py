from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from games.errors import MatchNotFinished, UnavailablePlayer
from games.models import Match, Seat, Seating, SeatStatus, Status
from games.services.creation import open_table, seat_held_for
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
    # By id, as everywhere that locks several matches.
    for rematch_id in Match.objects.filter(id=match_id, rematch__lt=match_id).values_list(
        "rematch", flat=True
    ):
        lock_match(rematch_id)
    played, _ = lock_own_match(match_id, user)
    if not played.has_record:
        raise MatchNotFinished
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
    players = [seat.user for seat in played.seat_list if seat.user]
    if not all(user.is_active for user in players):
        raise UnavailablePlayer("One of the players has left this server.")
    seats = [
        Seat(status=SeatStatus.TAKEN, user=user) if user == asker else seat_held_for(user)
        for user in (*players[1:], players[0])
    ]
    rematch = Match(
        creator=asker,
        ruleset=played.ruleset,
        # Its options and its deck were checked against this version, and no other.
        ruleset_version=played.ruleset_version,
        options=played.options,
        deck_definition_id=played.deck_definition_id,
        seat_count=played.seat_count,
        seating=Seating.LISTED,
        visibility=played.visibility,
        rated=played.rated,
        clock=played.clock,
    )
    return open_table(rematch, seats)
