"""Reads and writes rows with SQL that is built, and planned, once.

The ORM builds each statement anew, which takes several times as long as running it. Use this for
the few statements of a move, and the ORM everywhere else.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

Row = TypeVar("Row", bound=Model)


def database() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]


def _cursor(db: Any) -> Any:
    """On PostgreSQL, one that prepares its statements, which Django's own never does."""
    # Django's query log can't quote a statement whose values are sent apart.
    if db.vendor != "postgresql" or db.queries_logged:
        return db.cursor()
    db.ensure_connection()
    return db.make_cursor(db.Database.Cursor(db.connection))


def fetch(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    with _cursor(database()) as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())


class Rows(Generic[Row]):
    def __init__(self, model: type[Row]) -> None:
        self._model, self._table = model, model._meta.db_table
        self._fields: Sequence[Field[Any, Any]] = model._meta.concrete_fields
        self._names = [field.attname for field in self._fields]
        self.width = len(self._fields)
        self.columns = ", ".join(f'{self._table}."{field.column}"' for field in self._fields)
        db = database()
        self._converters = [
            (place, convert, column)
            for place, field in enumerate(self._fields)
            for column in [field.get_col(self._table)]
            for convert in (*db.ops.get_db_converters(column), *column.get_db_converters(db))
        ]

    def key(self, value: Any) -> Any:
        """A primary key, as a parameter."""
        return self._model._meta.pk.get_db_prep_value(value, database())

    def load(self, selected: Sequence[Any]) -> Row:
        """From the values of `columns`."""
        values, db = list(selected), database()
        for place, convert, column in self._converters:
            if values[place] is not None:
                values[place] = convert(values[place], column, db)
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)

    def insert(self, rows: Sequence[Row]) -> None:
        """Rows without a primary key are given one in the database, and are not told it."""
        fields = [each for each in self._fields if rows[0].pk is not None or not each.primary_key]
        names = ", ".join(f'"{field.column}"' for field in fields)
        slots = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * len(rows))
        self._execute(f"INSERT INTO {self._table} ({names}) VALUES {slots}", rows, fields)

    def update(self, row: Row, names: Iterable[str]) -> None:
        wanted, key = set(names), self._model._meta.pk
        fields = [field for field in self._fields if field.attname in wanted]
        changes = ", ".join(f'"{field.column}" = %s' for field in fields)
        sql = f'UPDATE {self._table} SET {changes} WHERE "{key.column}" = %s'
        self._execute(sql, [row], [*fields, key])

    def _execute(self, sql: str, rows: Sequence[Row], fields: "Sequence[Field[Any, Any]]") -> None:
        db = database()
        values = [
            field.get_db_prep_save(getattr(row, field.attname), db)
            for row in rows
            for field in fields
        ]
        with _cursor(db) as cursor:
            cursor.execute(sql, values)


@cache
def _rows_of(model: type[Model]) -> Rows[Any]:
    return Rows(model)


def rows_of(model: type[Row]) -> Rows[Row]:
    return _rows_of(model)
