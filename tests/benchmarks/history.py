"""Fills a store with copies of one match, in SQL."""

import psycopg

USERS = 2000


def copy_rows(connection, table, template, count, **changes):
    """`template` picks the rows to copy; in `changes`, `n` counts the copies."""
    described = connection.execute(f"SELECT * FROM {table} LIMIT 0").description
    columns = [each.name for each in described if each.name != "id" or "id" in changes]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changes.get(column, f'"{column}"') for column in columns)
    connection.execute(
        f"INSERT INTO {table} ({names}) SELECT {values} FROM {table},"
        f" generate_series({count.start}, {count.stop - 1}) n WHERE {template}"
    )


def store_copies(site, match, numbers):
    """Copies with their seats and logs, spread over 2,000 users and the last 100 days."""
    copy, user = f"md5('{match['id']}' || n)::uuid", f"md5('user' || (n + {{}}) % {USERS})::uuid"
    of_match = f"match_id = '{match['id']}'"
    with psycopg.connect(site.environment["DATABASE_URL"], autocommit=True) as connection:
        if not connection.execute("SELECT 1 FROM accounts_user WHERE username = 'u0'").fetchone():
            creator, new = f"id = '{match['creator_id']}'", {"username": "'u' || n"}
            copy_rows(connection, "accounts_user", creator, range(USERS), id=user.format(0), **new)
        ago = "now() - interval '1 hour' - (n * 7919::bigint % 144000) * interval '1 minute'"
        copy_rows(
            connection,
            "games_match",
            f"id = '{match['id']}'",
            numbers,
            id=copy,
            creator_id=user.format(0),
            turn_user_id=f"CASE WHEN turn_user_id IS NOT NULL THEN {user.format(0)} END",
            **dict.fromkeys(["created_at", "started_at", "updated_at"], ago),
            is_archived="ended_at IS NOT NULL",
            ended_at=f"CASE WHEN ended_at IS NOT NULL THEN {ago} END",
        )
        seated = {"match_id": copy, "user_id": user.format("number")}
        seated["is_archived"] = f"(SELECT is_archived FROM games_match WHERE id = {copy})"
        copy_rows(connection, "games_seat", of_match, numbers, **seated)
        copy_rows(connection, "games_move", of_match, numbers, match_id=copy, at=ago)
        connection.execute("VACUUM ANALYZE")
        connection.execute("CHECKPOINT")
