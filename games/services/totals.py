"""Keeps `ArchiveTotal` equal to the archive's entries. The ORM's upsert can't add to a column."""

from collections.abc import Sequence
from typing import Any

from django.db import connection

from accounts.models import User
from cuttle_api.core.locks import background_transaction
from cuttle_api.core.prepared_rows import rows_of
from games.models import Match

_KIND = "user_id, other_id, is_rival, is_public, ruleset, seat_count, seat, outcome"

_COUNTED_ENTRIES = """
    SELECT user_id, COALESCE(other_id, user_id) AS other_id, is_rival, is_public, ruleset,
        seat_count, seat, outcome, 1 AS amount
    FROM games_archiveentry WHERE outcome IN ('won', 'drawn', 'lost')
"""

# One statement reads both tables, so a match that is archived meanwhile makes no difference.
_ONE_USERS_SHORTFALL = f"""
    SELECT {_KIND}, SUM(amount) FROM (
        {_COUNTED_ENTRIES} AND user_id = %s
        UNION ALL SELECT {_KIND}, -total FROM games_archivetotal WHERE user_id = %s
    ) AS amounts GROUP BY {_KIND} HAVING SUM(amount) <> 0
"""


def add_to_totals(matches: Sequence[Match], sign: int) -> None:
    if keys := [rows_of(Match).key(match.id) for match in matches]:
        entries = f"{_COUNTED_ENTRIES} AND match_id IN ({', '.join(['%s'] * len(keys))})"
        amounts = f"SELECT {_KIND}, SUM(amount) * %s FROM ({entries}) AS amounts GROUP BY {_KIND}"
        _add(amounts, [sign, *keys])


def has_wrong_totals(user: User) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(_ONE_USERS_SHORTFALL, [rows_of(User).key(user.id)] * 2)
        return cursor.fetchone() is not None


def mend_totals(user: User) -> None:
    with background_transaction():
        _add(_ONE_USERS_SHORTFALL, [rows_of(User).key(user.id)] * 2)


def _add(amounts: str, parameters: list[Any]) -> None:
    """Rows are locked in order, so two sweeps never deadlock."""
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO games_archivetotal ({_KIND}, total) {amounts} ORDER BY {_KIND}"
            f" ON CONFLICT ({_KIND})"
            " DO UPDATE SET total = games_archivetotal.total + excluded.total",
            parameters,
        )
