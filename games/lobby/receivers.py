from collections.abc import Sequence
from datetime import datetime

from django.db import transaction

from accounts.models import BOT_KINDS
from games.hooks import SeatEvent, in_transaction
from games.lobby.services import withdraw_fast_pairings
from games.models import Match, NoticeKind


@in_transaction
def withdraw_other_pairings(match: Match, events: Sequence[SeatEvent], now: datetime) -> None:
    people = [
        seat.user
        for seat, kind in events
        if kind == NoticeKind.MATCH_STARTED and seat.user and seat.user.kind not in BOT_KINDS
    ]
    if people and match.is_fast:
        # Waiting for a second match while holding this one could deadlock. Whoever holds a match
        # that is skipped is not dealing it, so it can be withdrawn just after the commit.
        withdraw_fast_pairings(people, match, skip_locked=True)
        transaction.on_commit(
            lambda: withdraw_fast_pairings(people, match, skip_locked=False), robust=True
        )
