from argparse import ArgumentParser

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection

from accounts.models import SignUpCode

LOCAL_SERVER = "http://127.0.0.1:8000"


class LinkCommand(BaseCommand):
    """Prints a link alone on its standard output, for the operator to pass on."""

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--server",
            default=settings.PUBLIC_URL or LOCAL_SERVER,
            help="the address at which people reach this server; default: %(default)s",
        )

    def require_data(self) -> None:
        if SignUpCode._meta.db_table not in connection.introspection.table_names():
            raise CommandError("No server has run here yet. Check --data or DATABASE_URL.")

    def print_link(self, server: str, path: str, note: str) -> None:
        self.stdout.write(f"{server.rstrip('/')}{path}")
        if server == LOCAL_SERVER:
            note += " It works only on this machine: give --server the address that members use."
        self.stderr.write(note, style_func=str)
