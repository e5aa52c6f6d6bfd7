"""Matches and moves by day: what a sweep has counted, and the little that has come since."""

from collections import Counter
from datetime import date, datetime, timedelta
from typing import Any

from django.db.models import Count, QuerySet
from django.db.models.functions import TruncDate
from django.utils import timezone

from cuttle_api.review.models import Tally
from games.models import Match, Move

DAYS = 30
SETTLED_AFTER = timedelta(minutes=1)
"""By then, whatever was stamped with a time has been committed."""


def recent_tallies(until: datetime) -> list[Tally]:
    days = [until.date() - timedelta(days=ago) for ago in reversed(range(DAYS))]
    stored = {tally.day: tally for tally in Tally.objects.filter(day__gte=days[0])}
    since = max((each.counted_until for each in stored.values()), default=until - timedelta(DAYS))
    matches = _by_day(Match.objects.all(), "created_at", since, until)
    moves = _by_day(Move.objects.all(), "at", since, until)
    tallies = [stored.get(day) or Tally(day=day) for day in days]
    for tally in tallies:
        tally.matches += matches[tally.day]
        tally.moves += moves[tally.day]
        tally.counted_until = max(since, until)
    return tallies


def store_tallies() -> None:
    """It counts with no lock held. Each write is a whole, consistent set, so the last may win."""
    Tally.objects.bulk_create(
        recent_tallies(timezone.now() - SETTLED_AFTER),
        update_conflicts=True,
        unique_fields=["day"],
        update_fields=["matches", "moves", "counted_until"],
    )


def _by_day(rows: QuerySet[Any], column: str, since: datetime, until: datetime) -> Counter[date]:
    new = rows.filter(**{f"{column}__gt": since, f"{column}__lte": until})
    return Counter(dict(new.values_list(TruncDate(column)).annotate(count=Count("*"))))
