"""The messages that sockets send, read from the database for one reader."""

import json
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from accounts.models import User
from games import selectors
from games.models import Match
from games.presenters import present_entry, present_match
from games.selectors import Reader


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


def update_of(match_id: UUID, reader: Reader, sent: Progress) -> Update:
    match = selectors.visible_match(match_id, reader.user)
    if match.revision <= sent.revision:
        return Update(match_id, sent, None)
    return _update(match, reader, sent.version)


def opening_updates(user: User, reader: Reader, recently: datetime) -> list[Update]:
    """Each live match. Those that have just ended are only noted, lest they pass for news."""
    wanted = Q(status__in=selectors.LIVE) | Q(updated_at__gte=recently)
    matches = selectors.with_seats(selectors.matches_of(user).filter(wanted))
    return [
        Update(match.id, _progress(match), None) if match.has_ended else _update(match, reader)
        for match in matches.order_by("created_at")
    ]


def _update(match: Match, reader: Reader, after: int | None = None) -> Update:
    view = present_match(match, reader)
    has_new_entries = after is not None and after < match.version
    entries = selectors.entries_after(match, after or 0) if has_new_entries else ()
    moves = [present_entry(entry, view["you"]) for entry in entries]
    message = {"type": "match", "match": view, "moves": moves}
    return Update(match.id, _progress(match), json.dumps(message, separators=(",", ":")))


def _progress(match: Match) -> Progress:
    return Progress(match.revision, match.version, match.has_ended)
