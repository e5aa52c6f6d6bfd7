"""Files ended matches under their players. A sweep does it, so that no move has to."""

import time
from collections.abc import Iterator

from cuttle_api.core.locks import background_transaction
from games.history import outcome_of
from games.models import ArchiveEntry, Match, Seat, Visibility
from games.selectors import with_seats
from games.services.totals import add_to_totals

MATCHES_A_TRANSACTION = 25
LONGEST_RUN_SECONDS = 1.5
"""After an upgrade every old match is due, and the other sweeps need this thread too."""


def archive_ended_matches() -> None:
    due = Match.objects.filter(is_archived=False, ended_at__isnull=False).order_by("-ended_at")
    stop_at = time.monotonic() + LONGEST_RUN_SECONDS
    while time.monotonic() < stop_at and due.exists():
        with background_transaction():
            locked = due.select_for_update(skip_locked=True, no_key=True).defer("snapshot")
            matches = list(with_seats(locked)[:MATCHES_A_TRANSACTION])
            ArchiveEntry.objects.bulk_create(
                entry for match in matches for entry in _entries_for(match)
            )
            add_to_totals(matches, 1)
            Seat.objects.filter(match__in=matches).update(is_archived=True)
            Match.objects.filter(id__in=[match.id for match in matches]).update(is_archived=True)
        if len(matches) < MATCHES_A_TRANSACTION:
            return


def mark_annulled(match: Match) -> None:
    add_to_totals([match], -1)
    ArchiveEntry.objects.filter(match=match, seat__isnull=False).update(
        outcome=ArchiveEntry.Outcome.ANNULLED
    )


def _entries_for(match: Match) -> Iterator[ArchiveEntry]:
    seats = [seat for seat in match.seat_list if seat.user_id]
    players = {seat.user_id for seat in seats if seat.user_id}
    for user_id in players | {match.creator_id}:
        # A built-in bot can have several seats. Its result is that of the first.
        own = [seat for seat in seats if seat.user_id == user_id]
        rivals = {seat.user_id for seat in seats for each in own if seat.team != each.team}
        for other_id in (None, *(players - {user_id} if own else ())):
            yield ArchiveEntry(
                match=match,
                user_id=user_id,
                other_id=other_id,
                is_rival=other_id in rivals,
                seat=own[0].number if own else None,
                outcome=outcome_of(match, own[0] if own else None),
                ruleset=match.ruleset,
                seat_count=match.seat_count,
                rated=match.rated,
                is_public=match.visibility == Visibility.PUBLIC,
                created_at=match.created_at,
                ended_at=match.ended_at or match.created_at,
            )
