"""Takes a suspended or deleted account out of its live matches."""

from accounts.models import User
from games.models import Match, Player, Presence, Seat, Source, Status, Viewer
from games.rules.referee import RESIGN, Act
from games.services.log import append
from games.services.revisions import lock_live_seats
from games.services.seating import back_out


def withdraw_offers(user: User) -> None:
    for match, seat in lock_live_seats(user):
        if match.status == Status.WAITING:
            back_out(match, seat)


def forget_player(user: User) -> None:
    """Their matches stay whole for their rivals, and their ratings, on which others' depend."""
    for match, seat in lock_live_seats(user):
        if match.status == Status.WAITING:
            back_out(match, seat)
        elif seat.number in match.rules.still_playing(match.standing.state):
            append(match, Act(RESIGN, seat.number), Source.PLAYER)
    for model in (Player, Presence, Viewer):
        model.objects.filter(user=user).delete()
    Seat.objects.filter(user=user).update(orders={}, vacation_until=None)
    Match.objects.filter(creator=user).update(idempotency_key=None)
