import logging
import signal
from argparse import ArgumentParser
from contextlib import nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError

from cuttle_api.server.connections import migration_lock
from cuttle_api.server.embedded import embedded_celery
from cuttle_api.server.open_files import open_files
from cuttle_api.server.web_server import WebServer, exit_now, listen, sites_of

logger = logging.getLogger(__name__)

LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Command(BaseCommand):
    help = "Bring the database up to date, and serve."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: this machine alone")
        parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0: any free one")
        # Listed for --help alone: `cuttle_api.cli` has already taken it.
        parser.add_argument("--data", metavar="DIR", help="default: your user's data folder")

    def handle(self, *, host: str, port: int, **_: Any) -> None:
        # Uvicorn stops on either signal, then raises it again. Both must reach the clean-up.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        open_files.raise_limit()
        try:
            listener = listen(host, port)
        except (OSError, OverflowError) as error:
            raise CommandError(f"Can't listen on {host}, port {port}: {error}") from None
        if host not in LOOPBACK and not settings.NAMED_HOSTS:
            # Others reach this machine by names and addresses that it can't know.
            settings.ALLOWED_HOSTS = ["*"]
        try:
            with migration_lock():
                call_command("migrate", verbosity=0)
        except OperationalError as error:
            raise CommandError(f"Can't use the database: {str(error).splitlines()[0]}") from None
        sites = sites_of(host, listener.getsockname()[1])
        settings.SITE_URL = settings.PUBLIC_URL or sites[0]
        with embedded_celery() if settings.EMBEDDED else nullcontext():
            with suppress(KeyboardInterrupt):
                self._greet(*sites)
                WebServer().run([listener])
            for each in (signal.SIGINT, signal.SIGTERM):
                signal.signal(each, exit_now)

    def _greet(self, site: str, *others: str) -> None:
        if not settings.EMBEDDED:
            logger.info("Serving at %s", site)
            return
        way_in = (
            f"Get a token:     curl -X POST {site}/api/v1/guests"
            if settings.GUESTS_ON
            else f"Invite someone:  cuttle invite --server {site}"
        )
        self.stdout.write(
            f"Cuttle API is at {' and '.join([site, *others])}\n"
            f"  Play:            {site}/\n"
            f"  Browse the API:  {site}/api/v1/docs\n"
            f"  {way_in}\n"
            f"  Data:            {settings.DATA_FOLDER}\n"
            "Stop it with Ctrl-C."
        )
        self.stdout.flush()
