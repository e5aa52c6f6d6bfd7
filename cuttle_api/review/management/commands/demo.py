from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from accounts.models import User, UserKind
from cuttle_api.review.demo import MATCHES, SKILLS, fill_with_demo


class Command(BaseCommand):
    help = "Fill an empty store with players, matches and a report, to look at in /admin/."

    def handle(self, **_: Any) -> None:
        call_command("migrate", verbosity=0)
        if User.objects.exclude(kind=UserKind.BUILTIN_BOT).exclude(is_staff=True).exists():
            raise CommandError("This store already has players. Try another: --data DIR")
        fill_with_demo()
        self.stdout.write(
            f"Made {len(SKILLS)} players, as whom nobody can sign in, and {MATCHES} matches.\n"
            "Run `cuttle createsuperuser` and `cuttle serve`, then open /admin/."
        )
