from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command


class Command(createsuperuser.Command):
    help = "Make an account that can use /admin/."

    def execute(self, *args: Any, **options: Any) -> Any:
        # It may be the first command that is ever run.
        call_command("migrate", verbosity=0)
        return super().execute(*args, **options)
