from argparse import ArgumentParser
from datetime import timedelta
from typing import Any

from django.core.management.base import CommandError

from accounts.management.links import LinkCommand
from accounts.services.sign_up_codes import create_sign_up_code


class Command(LinkCommand):
    help = "Print a link with which someone can sign up, where CUTTLE_SIGN_UP is invite."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--uses", type=int, default=1, help="how many people; default: 1")
        parser.add_argument("--days", type=int, default=14, help="how long it works; default: 14")
        super().add_arguments(parser)

    def handle(self, *, uses: int, days: int, server: str, **_: Any) -> None:
        if not (1 <= uses <= 10_000 and 1 <= days <= 3650):
            raise CommandError("--uses must be from 1 to 10000, and --days from 1 to 3650.")
        self.require_data()
        code = create_sign_up_code(uses=uses, lifetime=timedelta(days=days))
        people = "one person" if uses == 1 else f"{uses} people"
        self.print_link(
            server,
            f"/you?code={code}",
            f"It lets {people} sign up within {days} day{'s' * (days > 1)}.",
        )
