"""What a change to a match means to each seat, for the listeners of `hooks.in_transaction`."""

from collections.abc import Sequence
from datetime import datetime

from games import hooks
from games.hooks import SeatEvent
from games.models import Match, NoticeKind


def emit(match: Match, events: Sequence[SeatEvent], now: datetime) -> None:
    for listener in hooks.listeners:
        listener(match, events, now)


def for_every_seat(match: Match, kind: NoticeKind) -> list[SeatEvent]:
    return [(seat, kind) for seat in match.seat_list]


def for_seat_to_act(match: Match, kind: NoticeKind = NoticeKind.YOUR_TURN) -> list[SeatEvent]:
    """Empty if a standing order or a plan is about to act for it."""
    if match.to_act is None or match.order_due_at:
        return []
    return [(match.seat_list[match.to_act], kind)]
