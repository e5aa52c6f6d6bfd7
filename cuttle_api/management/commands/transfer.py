from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.models import Model

from accounts.models import User, UserKind
from cuttle_api.core.prepared_rows import rows_of
from cuttle_api.management.full_stack import require_full_stack
from cuttle_api.settings.data_folder import sqlite_database

SOURCE = "embedded"
BATCH = 500


class Command(BaseCommand):
    help = "Copy all that embedded mode has stored into an empty PostgreSQL database."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="the data folder of the stopped server")

    def handle(self, *, folder: Path, **_: Any) -> None:
        require_full_stack("A transfer")
        source = sqlite_database(folder)
        if not source["NAME"].is_file():
            raise CommandError(f"There is no {source['NAME']}.")
        call_command("migrate", verbosity=0)
        if User.objects.exclude(kind=UserKind.BUILTIN_BOT).exists():
            raise CommandError("The PostgreSQL database already has users. Nothing was copied.")
        with_defaults = connections.configure_settings({"default": source})
        connections.settings[SOURCE] = with_defaults["default"]
        call_command("migrate", database=SOURCE, verbosity=0)

        models = apps.get_models(include_auto_created=True)
        with transaction.atomic(using=SOURCE), transaction.atomic(), connection.cursor() as cursor:
            for model in models:
                # Migrating made a few rows, such as permissions, whose ids may differ.
                if model._base_manager.exists():
                    cursor.execute(f"DELETE FROM {connection.ops.quote_name(model._meta.db_table)}")
            copied = sum(map(_copy, models))
            for statement in connection.ops.sequence_reset_sql(no_style(), models):
                cursor.execute(statement)
        self.stdout.write(f"Copied {copied:,} rows. Check them with: cuttle verify")


def _copy(model: type[Model]) -> int:
    stored = model._base_manager.using(SOURCE).order_by("pk").iterator(BATCH)
    copied = 0
    while batch := list(islice(stored, BATCH)):
        rows_of(model).insert(batch)
        copied += len(batch)
    return copied
