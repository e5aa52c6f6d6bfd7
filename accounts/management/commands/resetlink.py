from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from accounts import emails
from accounts.management.links import LinkCommand
from accounts.models import User, UserKind


class Command(LinkCommand):
    help = "Print a link with which a member can choose a new password. It needs no e-mail address."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        super().add_arguments(parser)

    def handle(self, *, username: str, server: str, **_: Any) -> None:
        self.require_data()
        user = User.objects.named(username).first() if username.isprintable() else None
        if user is None or user.is_deleted or user.kind in (UserKind.GUEST, UserKind.BUILTIN_BOT):
            raise CommandError(f"There is no member called {username!r}.")
        if user.is_suspended:
            raise CommandError(f"{user.username} is suspended. Reinstate them in /admin/ first.")
        self.print_link(
            server,
            emails.link_path(user, emails.RESET),
            f"It works once, within an hour. Give it to {user.username} alone.",
        )
