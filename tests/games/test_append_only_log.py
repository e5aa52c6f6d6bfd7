"""On the database as every migration leaves it, since SQLite drops triggers in a rebuild."""

import pytest
from django.db import IntegrityError, connection, transaction

from games.models import Move

COLUMNS = ", ".join(f'"{field.column}"' for field in Move._meta.fields if not field.primary_key)
STATEMENTS = [
    (None, "UPDATE games_move SET notation = 'pass'"),
    (None, "DELETE FROM games_move"),
    (None, f"INSERT INTO games_move ({COLUMNS}) SELECT {COLUMNS} FROM games_move"),
    ("sqlite", "INSERT OR REPLACE INTO games_move SELECT * FROM games_move"),
    ("sqlite", f"REPLACE INTO games_move ({COLUMNS}) SELECT {COLUMNS} FROM games_move"),
    ("postgresql", "SET CONSTRAINTS ALL IMMEDIATE; TRUNCATE games_move"),
]


@pytest.mark.parametrize(
    "statement", [sql for vendor, sql in STATEMENTS if vendor in (None, connection.vendor)]
)
def test_the_database_refuses_to_rewrite_the_log(ada, bob, statement):
    match = ada.start(bob)
    ada.play(match, "draw")
    before = list(Move.objects.values())

    with pytest.raises(IntegrityError), transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(statement)

    assert list(Move.objects.values()) == before
