"""Accounts that seem to exist in order to lose rated matches to one player."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from accounts.models import User, UserKind
from games.models import ArchiveEntry, Move
from games.rules.referee import RESIGN, TIMEOUT

WITHIN = timedelta(days=30)
MOST_RESULTS = 200
FEWEST_LOSSES = 2
SHARE_OF_ITS_MATCHES = 0.75
SUSPICIOUS_GIVEN_UP, SUSPICIOUS_WINS = 6, 12


class Feeder(NamedTuple):
    user: User
    losses: list[UUID]
    """Its rated matches against the player, latest first. It lost them all."""
    given_up: int
    played: int
    """Its rated matches against anyone."""


def feeders_of(
    player: User, since: datetime | None = None, left_out: Q | None = None
) -> list[Feeder]:
    """Those that gave the most, first. `left_out` picks archive entries that do not count."""
    month_ago = timezone.now() - WITHIN
    start = max(month_ago, since or month_ago)
    results = _results(player, start, left_out).values_list("match", flat=True)
    meetings = ArchiveEntry.objects.filter(
        match__in=list(results), user=player, is_rival=True
    ).exclude(other__kind=UserKind.BUILTIN_BOT)
    by_rival = defaultdict(list)
    for rival, *meeting in meetings.order_by("-ended_at").values_list("other", "match", "outcome"):
        by_rival[rival].append(meeting)
    feeders = []
    for rival, met in by_rival.items():
        matches, outcomes = zip(*met, strict=True)
        if len(met) >= FEWEST_LOSSES and set(outcomes) == {ArchiveEntry.Outcome.WON}:
            played = _results(rival, start, left_out).count()
            if len(met) >= SHARE_OF_ITS_MATCHES * played:
                given_up = _given_up(rival, matches)
                feeders.append(Feeder(User.objects.get(id=rival), list(matches), given_up, played))
    return sorted(feeders, key=lambda each: -len(each.losses))


def suggests_feeding(feeders: list[Feeder]) -> bool:
    """One friend who always loses, but plays each game out, is not enough."""
    wins = {match for each in feeders for match in each.losses}
    given_up = min(len(wins), sum(each.given_up for each in feeders))
    return given_up >= SUSPICIOUS_GIVEN_UP or (len(feeders) > 1 and len(wins) >= SUSPICIOUS_WINS)


def _given_up(user: UUID, matches: Collection[UUID]) -> int:
    return Move.objects.filter(
        match__in=matches,
        kind__in=[RESIGN, TIMEOUT],
        match__seats__user=user,
        match__seats__number=F("seat"),
    ).count()


def _results(user: User | UUID, since: datetime, left_out: Q | None) -> QuerySet[ArchiveEntry]:
    outcome = ArchiveEntry.Outcome
    return (
        ArchiveEntry.objects.exclude(left_out or Q())
        .filter(
            user=user,
            other=None,
            rated=True,
            outcome__in=[outcome.WON, outcome.DRAWN, outcome.LOST],
            ended_at__gt=since,
        )
        .order_by("-ended_at")[:MOST_RESULTS]
    )
