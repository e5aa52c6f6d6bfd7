"""A player's matches, filtered and paged at a cost that does not grow with their history.

Every query has two parts: the few matches that are live or have just ended, and the archive. The
first is read first, so a match that is archived in between is seen in both, and never in neither.
"""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Value

from accounts.models import User
from cuttle_api.core.paging import Pagination
from games.models import ArchiveEntry, ArchiveTotal, Match, Move, Seat, Status, Visibility
from games.models.match import DRAW_REASONS
from games.rules.referee import RESIGN, TIMEOUT
from games.selectors import LIVE, unarchived_matches_of, with_seats

Outcome = ArchiveEntry.Outcome
COUNTED = (Outcome.WON, Outcome.DRAWN, Outcome.LOST)


class Tally(NamedTuple):
    ruleset: str
    seat_count: int
    seat: int | None
    outcome: str


@dataclass(frozen=True, kw_only=True)
class History:
    """The matches of `player` that `reader` may see, and that pass these filters."""

    player: User
    reader: User | None
    opponent: User | None = None
    status: str | None = None
    ruleset: str | None = None
    rated: bool | None = None
    annulled: bool | None = None
    since: datetime | None = None
    playing: bool = False
    order: str = "created"

    @property
    def column(self) -> str:
        return f"{self.order}_at"

    def unarchived(self) -> QuerySet[Match]:
        seats = Seat.objects.filter(match=OuterRef("id"))
        own = seats.filter(user=self.player)
        matches = unarchived_matches_of(self.player).filter(**self._shared_filters())
        if self.reader != self.player:
            shared = Q(Exists(seats.filter(user=self.reader))) if self.reader else Q()
            matches = matches.filter(Exists(own), Q(visibility=Visibility.PUBLIC) | shared)
        if self.opponent:
            theirs = Seat.objects.filter(match=OuterRef("match"), user=self.opponent)
            matches = matches.filter(
                Exists(own.filter(Exists(theirs.exclude(team=OuterRef("team")))))
            )
        if self.playing:
            matches = matches.filter(Exists(_still_in(own)), status=Status.ACTIVE)
        if self.annulled is not None:
            matches = matches.filter(annulled=self.annulled)
        if self.order == "ended":
            matches = matches.filter(ended_at__isnull=False)
        if self.opponent == self.player:
            return matches.none()
        return matches.filter(status=self.status) if self.status else matches

    def archived(self) -> list[QuerySet[ArchiveEntry]]:
        """Parts that don't overlap, and that each follow an index."""
        if self.playing or self.status in LIVE:
            return []
        own = ArchiveEntry.objects.filter(user=self.player, **self._shared_filters())
        if self.status:
            aborted = Q(outcome=Outcome.ABORTED)
            own = own.filter(aborted if self.status == Status.ABORTED else ~aborted)
        if self.annulled is not None:
            own = own.filter(_is_annulled() if self.annulled else ~_is_annulled())
        return self._visible_parts(own, no_other=None)

    def _visible_parts(self, own: QuerySet[Any], no_other: User | None) -> list[QuerySet[Any]]:
        wanted = own.filter(other=self.opponent or no_other, is_rival=self.opponent is not None)
        if self.reader and self.reader in (self.player, self.opponent):
            return [wanted]
        public = wanted.filter(is_public=True).filter(seat__isnull=False)
        if self.reader is None:
            return [public]
        shared = own.filter(other=self.reader, is_public=False)
        if self.opponent:
            shared = shared.filter(Exists(wanted.filter(match=OuterRef("match"))))
        return [public, shared]

    def tallies(self) -> Counter[Tally]:
        """Of wins, draws and losses."""
        recent = list(with_seats(self.unarchived().filter(status=Status.FINISHED)))
        counts = Counter(
            Tally(match.ruleset, match.seat_count, seat.number, outcome_of(match, seat))
            for match in recent
            if (seat := match.seat_of(self.player)) and not match.annulled
        )
        for part in self._archived_counts(but_for=recent):
            for *tally, count in part:
                counts[Tally(*tally)] += count
        return +counts

    def _archived_counts(self, but_for: list[Match]) -> list[QuerySet[Any, Any]]:
        """Each row is a `Tally` and a number to add to it."""
        parts = [each.filter(outcome__in=COUNTED) for each in self.archived()]
        if not self._has_totals():
            others = (each.exclude(match__in=but_for) for each in parts)
            return [each.values_list(*Tally._fields).annotate(count=Count("*")) for each in others]
        own = ArchiveTotal.objects.filter(user=self.player)
        totals = [
            each.values_list(*Tally._fields, "total")
            for each in self._visible_parts(own, no_other=self.player)
        ]
        if not but_for:
            return totals
        # In the same statement, since those matches may be archived at any moment.
        twice = (each.filter(match__in=but_for).annotate(total=Value(-1)) for each in parts)
        return [
            total.union(extra.values_list(*Tally._fields, "total"), all=True)
            for total, extra in zip(totals, twice, strict=True)
        ]

    def _has_totals(self) -> bool:
        """They know of no filter, and of no third player at the table."""
        is_plain = self == History(player=self.player, reader=self.reader, opponent=self.opponent)
        return is_plain and not (
            self.opponent and self.reader not in (None, self.player, self.opponent)
        )

    def _shared_filters(self) -> dict[str, Any]:
        named = {"ruleset": self.ruleset, "rated": self.rated, f"{self.column}__gte": self.since}
        return {name: value for name, value in named.items() if value is not None}


class HistoryPagination(Pagination):
    """Takes a page's worth of ids from each part of a history, and pages over those alone."""

    def __init__(self, history: History) -> None:
        super().__init__(f"-{history.column}", "id")
        self._history = history

    def first_rows(self, rows: Any, ordering: list[str], past: list[str], count: int) -> list[Any]:
        unarchived = self._history.unarchived().values_list("id", flat=True)
        ids = super().first_rows(unarchived, ordering, past, count)
        by_match = [ordering[0], ordering[1].replace("id", "match_id")]
        for entries in self._history.archived():
            ids += super().first_rows(
                entries.values_list("match", flat=True), by_match, past, count
            )
        return super().first_rows(rows.filter(id__in=ids), ordering, past, count)


def outcome_of(match: Match, seat: Seat | None) -> str:
    """For a match that has ended."""
    if match.status == Status.ABORTED:
        return Outcome.ABORTED
    if seat is None:
        return Outcome.WATCHED
    if match.annulled:
        return Outcome.ANNULLED
    if match.places[seat.number] > 1:
        return Outcome.LOST
    return Outcome.DRAWN if match.end_reason in DRAW_REASONS else Outcome.WON


def _is_annulled() -> Q:
    """An entry of someone who only set the match up stays `WATCHED`, so its match is asked."""
    match = Match.objects.filter(id=OuterRef("match"), annulled=True)
    return Q(outcome=Outcome.ANNULLED) | (Q(outcome=Outcome.WATCHED) & Q(Exists(match)))


def _still_in(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    """A side is out once one of its seats has resigned or run out of time."""
    left = Move.objects.filter(
        match=OuterRef("match"), seat=OuterRef("number"), kind__in=(RESIGN, TIMEOUT)
    )
    leavers = Seat.objects.filter(Exists(left), match=OuterRef("match"), team=OuterRef("team"))
    # With two seats that ends the match, so there is no need to read its log.
    return seats.filter(Q(match__seat_count__lte=2) | ~Exists(leavers))
