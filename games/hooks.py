"""How a feature follows a match, without the match importing it.

`in_transaction` is for what must be written together with a change. `after_match_ends` is for what
must follow a result. For a hint that may be lost, `games.signals` is enough.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from django.dispatch import Signal

from games.models import Match, NoticeKind, Seat

SeatEvent = tuple[Seat, NoticeKind]
"""What a change means to one seat."""
Listener = Callable[[Match, Sequence[SeatEvent], datetime], None]
Handler = Callable[[Match], None]


class EndHandler(NamedTuple):
    applies_to: Callable[[Match], bool]
    run: Handler
    locks_match: bool = True


class TryLater(Exception):
    """An end handler can't work just now. This call and those behind it wait for the next sweep."""


clock_set_back = Signal()
"""The machine's clock moved by `delta`, to `now`. Bring forward whatever is scheduled."""

listeners: list[Listener] = []
end_handlers: dict[str, EndHandler] = {}


def in_transaction(listener: Listener) -> Listener:
    """Call it in the transaction of each change, with the match locked.

    It is on the path of every move: it must be quick, and if it raises, the move fails.
    """
    listeners.append(listener)
    return listener


def after_match_ends(
    name: str, *, when: Callable[[Match], bool], locks_match: bool = True
) -> Callable[[Handler], Handler]:
    """Call it once after a match finishes or is aborted, and once more if it is annulled.

    The transaction that ends the match stores a `FollowUp` under `name`, so never change a name.
    The handler runs later, with the match locked, in the transaction that deletes that row. If it
    raises, its writes are rolled back and it is tried again. One that must lock users turns
    `locks_match` off and takes its own locks, since users are locked before matches.
    """

    def register(handler: Handler) -> Handler:
        end_handlers[name] = EndHandler(when, handler, locks_match)
        return handler

    return register
