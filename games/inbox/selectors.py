"""Reads an inbox. Each move has its players' read again, so the two statements are prepared."""

import json
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from accounts.models import User
from cuttle_api.core.paging import MAX_LIMIT
from cuttle_api.core.prepared_rows import fetch, rows_of
from games.rules.values import Json

# `is_turn` and `is_challenge` say what `turns_of` and `challenges_to` do in `games.selectors`.
_LIVE_SEATS = """
    SELECT m.id, s.number, m.created_at, m.deadline, m.position_at,
        m.turn_user_id = s.user_id AND m.order_due_at IS NULL AND NOT m.one_device AS is_turn,
        m.status = 'waiting' AND s.status = 'challenge' AS is_challenge,
        m.status = 'active' AND n.id IS NOT NULL AS is_noted,
        CASE WHEN m.status = 'active' AND m.grace_until IS NOT NULL THEN m.awaited_seats END,
        CASE WHEN m.status = 'active' THEN m.plans END
    FROM games_seat s
    JOIN games_match m ON m.id = s.match_id
    LEFT JOIN games_note n ON n.user_id = s.user_id AND n.match_id = s.match_id
    WHERE s.user_id = %s AND NOT s.is_archived AND m.status IN ('waiting', 'active')
    ORDER BY s.id
"""
_INVITES_AND_UNREAD = """
    SELECT tournament_id, NULL AS unread, id AS place FROM games_entrant
    WHERE user_id = %s AND status = 'invited'
    UNION ALL
    SELECT match_id, unread, -id FROM games_conversation WHERE user_id = %s AND unread > 0
    ORDER BY place
"""


class _Seat(NamedTuple):
    match_id: UUID | str
    number: int
    created_at: datetime
    deadline: datetime | None
    position_at: datetime | None
    is_turn: bool
    is_challenge: bool
    is_noted: bool
    awaited_json: str | None
    plans_json: str | None

    @property
    def urgency(self) -> tuple[Any, ...]:
        """The deadline, and after all those, the longest wait."""
        return self.deadline is None, self.deadline or self.position_at, self.match_id

    @property
    def is_awaited(self) -> bool:
        return self.number in json.loads(self.awaited_json) if self.awaited_json else False

    @property
    def has_plan(self) -> bool:
        return str(self.number) in json.loads(self.plans_json) if self.plans_json else False


def inbox_of(user: User, may_play: bool) -> Json:
    """Messages, plans and notes are only for a reader who may play."""
    key = rows_of(User).key(user.id)
    seats = [_Seat(*row) for row in fetch(_LIVE_SEATS, key)]
    others = fetch(_INVITES_AND_UNREAD, key, key)
    turns = sorted((seat for seat in seats if seat.is_turn), key=lambda seat: seat.urgency)
    challenges = sorted((seat.created_at, seat.match_id) for seat in seats if seat.is_challenge)
    unread = [{"match_id": _id(match), "count": count} for match, count, _ in others if count]
    lists: dict[str, list[Any]] = {
        "turns": [_id(seat.match_id) for seat in turns],
        "challenges": [_id(match) for _, match in challenges],
        "awaited": [_id(seat.match_id) for seat in seats if seat.is_awaited],
        "tournament_invites": [_id(each) for each, count, _ in others if count is None],
        "unread_messages": unread if may_play else [],
        "planned": [_id(seat.match_id) for seat in seats if may_play and seat.has_plan],
        "noted": [_id(seat.match_id) for seat in seats if may_play and seat.is_noted],
    }
    return {name: found[:MAX_LIMIT] for name, found in lists.items()}


def _id(stored: UUID | str) -> str:
    """SQLite keeps one as text, without its hyphens."""
    return str(UUID(stored) if isinstance(stored, str) else stored)
