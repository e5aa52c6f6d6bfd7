"""Copies one match many times, in SQL that both stores take. It runs in a site's own shell."""

from datetime import timedelta
from uuid import uuid4

from django.db import connection, transaction
from django.db.models import F

from games.models import ArchiveEntry, ArchiveTotal, Match, Move, Seat


@transaction.atomic
def copy_match(match_id, count):
    """With its seats, log and archive entries, each an hour before the last. Returns the ids."""
    match, ids = Match.objects.get(id=match_id), [uuid4() for _ in range(count)]
    assert match.is_archived or not match.has_ended
    key, moment = Match._meta.pk, Match._meta.get_field("created_at")
    rows = [
        (
            key.get_db_prep_value(each, connection),
            moment.get_db_prep_value(match.created_at - timedelta(hours=hours), connection),
        )
        for hours, each in enumerate(ids, 1)
    ]
    times = dict.fromkeys(["created_at", "ended_at"] if match.has_ended else [], "copies.at")
    with connection.cursor() as cursor:
        types = key.db_type(connection), moment.db_type(connection)
        cursor.execute("CREATE TEMPORARY TABLE copies (id {}, at {})".format(*types))
        cursor.executemany("INSERT INTO copies VALUES (%s, %s)", rows)
        original = key.get_db_prep_value(match.id, connection)
        unstored = str(Match().next_checkpoint)
        _copy(cursor, Match, "id", original, next_checkpoint=unstored, **times)
        for model in (Seat, Move, ArchiveEntry):
            _copy(cursor, model, "match_id", original, **times)
        cursor.execute("DROP TABLE copies")
    kinds = ("user", "is_rival", "is_public", "ruleset", "seat_count", "seat", "outcome")
    for entry in ArchiveEntry.objects.filter(match=match).values("other", *kinds):
        entry["other"] = entry["other"] or entry["user"]
        ArchiveTotal.objects.filter(**entry).update(total=F("total") + count)
    return ids


def _copy(cursor, model, key, original, **changes):
    table, changes = model._meta.db_table, {key: "copies.id", **changes}
    columns = [
        each.column
        for each in model._meta.concrete_fields
        if each.column in changes or not each.primary_key
    ]
    names = ", ".join(f'"{each}"' for each in columns)
    values = ", ".join(changes.get(each, f'{table}."{each}"') for each in columns)
    cursor.execute(
        f"INSERT INTO {table} ({names}) SELECT {values} FROM {table}, copies"
        f" WHERE {table}.{key} = %s",
        [original],
    )
