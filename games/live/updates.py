"""The messages that sockets send, read from the database for one reader."""

import json
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from accounts.models import User
from cuttle_api.core.prepared_rows import fetch, rows_of
from games import selectors
from games.errors import NoSuchMatch
from games.models import Match, Move, Seat, Tournament, Visibility
from games.presenters import present_entries, present_match, present_message
from games.selectors import Reader
from games.services.grace import come_to_table


class Progress(NamedTuple):
    """How much of a match a socket has been sent."""

    revision: int
    version: int | None
    """None: the reader has asked for no earlier entries."""
    has_ended: bool = False


class Update(NamedTuple):
    match_id: UUID
    progress: Progress
    text: str | None
    is_in_crowd: bool = False


def update_of(match_id: UUID, reader: Reader, sent: Progress, is_looking: bool = False) -> Update:
    match = selectors.visible_match(match_id, reader.user)
    if is_looking:
        match = come_to_table(match, reader)
    # A socket that has yet to sign in may be the match's own player, who must not get a
    # spectator's view of it first.
    if reader.user is None and match.visibility != Visibility.PUBLIC:
        raise NoSuchMatch
    is_news = match.revision > sent.revision
    update = _update(match, reader, sent.version) if is_news else Update(match_id, sent, None)
    return update._replace(is_in_crowd=reader.is_in_crowd_at(match))


def opening_updates(user: User, reader: Reader, recently: datetime) -> list[Update]:
    """Each live match. Those just ended are marked as sent, or the hub would send them."""
    wanted = Q(status__in=selectors.LIVE) | Q(updated_at__gte=recently)
    matches = selectors.with_seats(selectors.matches_of(user).filter(wanted))
    return [
        Update(match.id, _progress(match), None) if match.has_ended else _update(match, reader)
        for match in matches.order_by("created_at")
    ]


def new_messages(match_id: UUID, user: User, after: int, since: datetime) -> list[tuple[int, str]]:
    """Each with its number."""
    seat = Seat.objects.filter(match=match_id, user=user).values_list("number", flat=True).first()
    if seat is None:
        return []
    about = {"type": "message", "match_id": str(match_id)}
    return [
        (message.number, json.dumps({**about, "message": present_message(message)}))
        for message in selectors.messages_for(match_id, seat).filter(
            number__gt=after, at__gte=since
        )
    ]


def tournament_update(tournament_id: UUID) -> tuple[int, str]:
    """With its revision."""
    rows = Tournament.objects.values("name", "status", "round", "revision")
    tournament = {"id": str(tournament_id), **(row := rows.get(id=tournament_id))}
    return row["revision"], json.dumps({"type": "tournament", "tournament": tournament})


def _update(match: Match, reader: Reader, after: int | None = None) -> Update:
    view = present_match(match, reader)
    entries = _entries_after(match, after) if after is not None and after < match.version else []
    moves = present_entries(match, entries, view["you"])
    message = {"type": "match", "match": view, "moves": moves}
    return Update(match.id, _progress(match), json.dumps(message, separators=(",", ":")))


def _entries_after(match: Match, version: int) -> list[Move]:
    """`selectors.entries_after`, prepared, since every push of a move runs it."""
    moves = rows_of(Move)
    found = fetch(
        f"SELECT {moves.columns} FROM games_move"
        " WHERE match_id = %s AND version > %s AND version <= %s ORDER BY version",
        rows_of(Match).key(match.id),
        version,
        match.version,
    )
    return [moves.load(values) for values in found]


def _progress(match: Match) -> Progress:
    return Progress(match.revision, match.version, match.has_ended)
