"""A migration operation that makes the database itself refuse to change or delete rows.

SQLite drops a table's triggers whenever a migration rebuilds the table, as most changes to a
column do. Such a migration must end with this operation again.
"""

from django.apps.registry import Apps
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations import RunPython


def append_only(table: str, *unique_keys: tuple[str, ...]) -> RunPython:
    def unguard(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
        if editor.connection.vendor == "postgresql":
            editor.execute(f"DROP FUNCTION IF EXISTS {table}_refuse() CASCADE")
        else:
            for action in ("update", "delete", "insert"):
                editor.execute(f"DROP TRIGGER IF EXISTS {table}_no_{action}")

    def guard(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
        unguard(apps, editor)
        if editor.connection.vendor == "postgresql":
            statements = _postgresql_guards(table)
        else:
            statements = _sqlite_guards(table, (("id",), *unique_keys))
        for statement in statements:
            editor.execute(statement)

    return RunPython(guard, unguard)


def _postgresql_guards(table: str) -> list[str]:
    return [
        f"""CREATE FUNCTION {table}_refuse() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            RAISE EXCEPTION '{table} is append-only' USING ERRCODE = 'restrict_violation';
        END $$""",
        f"""CREATE TRIGGER {table}_append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON {table}
            FOR EACH STATEMENT EXECUTE FUNCTION {table}_refuse()""",
    ]


def _sqlite_guards(table: str, unique_keys: tuple[tuple[str, ...], ...]) -> list[str]:
    refuse = f"BEGIN SELECT RAISE(ABORT, '{table} is append-only'); END"
    # INSERT OR REPLACE deletes the row in its way without firing the delete trigger.
    collisions = " OR ".join(
        f"EXISTS (SELECT 1 FROM {table} WHERE {' AND '.join(f'{c} = NEW.{c}' for c in key)})"
        for key in unique_keys
    )
    return [
        f"CREATE TRIGGER {table}_no_update BEFORE UPDATE ON {table} {refuse}",
        f"CREATE TRIGGER {table}_no_delete BEFORE DELETE ON {table} {refuse}",
        f"CREATE TRIGGER {table}_no_insert BEFORE INSERT ON {table} WHEN {collisions} {refuse}",
    ]
