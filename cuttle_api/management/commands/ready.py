from typing import Any

from django.core.management.base import BaseCommand, CommandError

from cuttle_api.management.full_stack import require_full_stack
from cuttle_api.monitoring.health import check_parts


class Command(BaseCommand):
    help = "Check that the database and Redis answer, and that sweeps are being run."
    requires_system_checks = ()

    def handle(self, **_: Any) -> None:
        require_full_stack("This check")
        if down := [name for name, is_up in check_parts().items() if not is_up]:
            raise CommandError(f"Down: {', '.join(down)}.")
        self.stdout.write("Everything is up.")
