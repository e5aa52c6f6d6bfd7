"""Reads and writes rows with SQL that is built, and planned, once.

The ORM builds each statement anew, which takes several times as long as running it. Use this for
the few statements of a move and its pushes, and the ORM elsewhere. No model signal is sent.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import BooleanField, CharField, Field, IntegerField, Model, TextField
from django.db.models.base import ModelState

Row = TypeVar("Row", bound=Model)

_STORED_AS_THEY_ARE = (BooleanField, CharField, IntegerField, TextField)


def database() -> BaseDatabaseWrapper:
    return connections[DEFAULT_DB_ALIAS]


def fetch(sql: str, *parameters: Any) -> list[tuple[Any, ...]]:
    return _execute(database(), sql, parameters)


def _execute(db: Any, sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    """With the driver's own cursor, which prepares its statements. Django's never does."""
    if db.queries_logged:
        with db.cursor() as cursor:
            cursor.execute(sql, parameters)
            return list(cursor.fetchall()) if cursor.description else []
    if db.connection is None:
        db.ensure_connection()
    db.validate_no_broken_transaction()
    with db.wrap_database_errors:
        if db.vendor == "sqlite":
            return list(db.connection.execute(_with_question_marks(sql), parameters).fetchall())
        cursor = db.Database.Cursor(db.connection).execute(sql, parameters)
        return list(cursor.fetchall()) if cursor.pgresult.nfields else []


@lru_cache(512)
def _with_question_marks(sql: str) -> str:
    return sql.replace("%s", "?")


class Rows(Generic[Row]):
    def __init__(self, model: type[Row]) -> None:
        self._model, self._table = model, model._meta.db_table
        self._fields: Sequence[Field[Any, Any]] = model._meta.concrete_fields
        self._by_name = {field.attname: field for field in self._fields}
        self.width = len(self._fields)
        self.columns = ", ".join(f'{self._table}."{field.column}"' for field in self._fields)
        # Only asked how to convert values, which is the same for every thread's connection.
        db = self._dialect = database()
        self._converters = [
            (field.attname, convert, column)
            for field in self._fields
            for column in [field.get_col(self._table)]
            for convert in (*db.ops.get_db_converters(column), *column.get_db_converters(db))
        ]
        self._plain = {
            field.attname for field in self._fields if isinstance(field, _STORED_AS_THEY_ARE)
        }
        self._insert_sql = lru_cache(64)(self._build_insert)
        self._update_sql = lru_cache(256)(self._build_update)

    def key(self, value: Any) -> Any:
        """A primary key, as a parameter."""
        return self._model._meta.pk.get_db_prep_value(value, self._dialect)

    def load(self, selected: Sequence[Any]) -> Row:
        """From the values of `columns`. Like unpickling, it skips the model's slow `__init__`."""
        row = self._model.__new__(self._model)
        values = vars(row)
        values.update(zip(self._by_name, selected, strict=True))
        for name, convert, column in self._converters:
            if values[name] is not None:
                values[name] = convert(values[name], column, self._dialect)
        row._state = ModelState()
        row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS
        return row

    def insert(self, rows: Sequence[Row]) -> None:
        """Rows without a primary key are given one in the database, and are not told it."""
        self._write(*self._insert_sql(rows[0].pk is not None, len(rows)), rows)

    def update(self, row: Row, names: Iterable[str]) -> None:
        self._write(*self._update_sql(tuple(names)), [row])

    def _build_insert(self, has_key: bool, count: int) -> tuple[str, list[str]]:
        fields = [field for field in self._fields if has_key or not field.primary_key]
        columns = ", ".join(f'"{field.column}"' for field in fields)
        slots = ", ".join([f"({', '.join(['%s'] * len(fields))})"] * count)
        sql = f"INSERT INTO {self._table} ({columns}) VALUES {slots}"
        return sql, [field.attname for field in fields]

    def _build_update(self, names: tuple[str, ...]) -> tuple[str, list[str]]:
        key = self._model._meta.pk
        changes = ", ".join(f'"{self._by_name[name].column}" = %s' for name in names)
        sql = f'UPDATE {self._table} SET {changes} WHERE "{key.column}" = %s'
        return sql, [*names, key.attname]

    def _write(self, sql: str, names: list[str], rows: Sequence[Row]) -> None:
        db, values = database(), []
        for row in rows:
            for name in names:
                value = getattr(row, name)
                if not (value is None or (name in self._plain and type(value) in (int, str, bool))):
                    value = self._by_name[name].get_db_prep_save(value, db)
                values.append(value)
        _execute(db, sql, values)


@cache
def _rows_of(model: type[Model]) -> Rows[Any]:
    return Rows(model)


def rows_of(model: type[Row]) -> Rows[Row]:
    return _rows_of(model)
