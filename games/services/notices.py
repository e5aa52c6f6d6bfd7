"""Notices are written in the transaction of the change that they tell of, in one statement."""

from collections.abc import Iterable
from datetime import datetime

from accounts.rows import rows_of
from games.models import Match, Notice, NoticeKind, Seat


def tell(match: Match, news: Iterable[tuple[Seat, NoticeKind]], now: datetime) -> None:
    notices = [
        Notice(
            user_id=seat.user_id,
            match_id=match.id,
            kind=kind,
            version=match.version,
            at=now,
            owed_at=None if kind == NoticeKind.MATCH_CHANGED else now,
        )
        for seat, kind in news
        if seat.user_id and not seat.has_builtin_bot
    ]
    if notices:
        rows_of(Notice).insert(notices)


def to_everyone(match: Match, kind: NoticeKind) -> list[tuple[Seat, NoticeKind]]:
    return [(seat, kind) for seat in match.seat_list]


def to_whoever_must_act(match: Match) -> list[tuple[Seat, NoticeKind]]:
    """Nobody, if a standing order is about to act for them."""
    if match.to_act is None or match.order_due_at:
        return []
    return [(match.seat_list[match.to_act], NoticeKind.YOUR_TURN)]
