import sqlite3
import tempfile
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from games.models import Match


class Command(BaseCommand):
    help = "Copy an embedded server's database to one file. The server may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="an earlier backup there is replaced")

    def handle(self, *, file: Path, **_: Any) -> None:
        if not settings.EMBEDDED:
            raise CommandError("On PostgreSQL, use pg_dump: see docs/self-hosting.md.")
        if Match._meta.db_table not in connection.introspection.table_names():
            raise CommandError(f"No matches are kept in {settings.DATA_FOLDER}. Check --data.")
        file = file.expanduser().resolve()
        if file.parent == settings.DATA_FOLDER and file.name.startswith(
            ("cuttle.sqlite3", "secret_key")
        ):
            raise CommandError(f"{file} is the server's own. Choose another name.")
        replacing = ", in place of what was there" * file.exists()
        try:
            # Through a draft, so that a failure leaves the last backup whole.
            with tempfile.TemporaryDirectory(dir=file.parent) as folder:
                draft = Path(folder, "draft")
                draft.touch(mode=0o600)
                with closing(sqlite3.connect(draft)) as copy:
                    # One read transaction: a single moment's data, and no wait for any move.
                    connection.connection.backup(copy)
                    copy.execute("PRAGMA journal_mode=DELETE")
                draft.replace(file)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(
                f"Can't write {file}: {getattr(error, 'strerror', error)}."
            ) from None
        self.stdout.write(
            f"Backed up to {file}{replacing}. It holds every live hand, so keep it private."
        )
