"""The two reads that every move, view and push begins with."""

from uuid import UUID

from accounts.models import User
from cuttle_api.core.prepared_rows import database, fetch, rows_of
from games.models.match import Match
from games.models.seat import Seat


def load_match(match_id: UUID, *, lock: bool = False) -> Match | None:
    matches = rows_of(Match)
    # On SQLite a transaction locks the whole database from its start.
    locking = " FOR NO KEY UPDATE" if lock and database().features.has_select_for_update else ""
    key = matches.key(match_id)
    for values in fetch(f"SELECT {matches.columns} FROM games_match WHERE id = %s{locking}", key):
        match = matches.load(values)
        match.note_as_stored()
        # A statement of its own: one that had waited for the lock would see the seats of before.
        match.seat_list = _load_seats(key)
        return match
    return None


def _load_seats(match_key: object) -> list[Seat]:
    seats, users = rows_of(Seat), rows_of(User)
    found = []
    for values in fetch(
        f"SELECT {seats.columns}, {users.columns} FROM games_seat"
        " LEFT JOIN accounts_user ON accounts_user.id = games_seat.user_id"
        " WHERE match_id = %s ORDER BY number",
        match_key,
    ):
        seat = seats.load(values[: seats.width])
        if seat.user_id:
            seat.user = users.load(values[seats.width :])
        found.append(seat)
    return found
