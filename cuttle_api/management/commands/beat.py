from typing import Any

from django.core.management.base import BaseCommand

from cuttle_api.celery import app
from cuttle_api.management.full_stack import require_full_stack


class Command(BaseCommand):
    help = "Start the sweeps that find overdue work, on the full stack. Run one."

    def handle(self, **_: Any) -> None:
        require_full_stack("Beat")
        app.Beat(quiet=True, redirect_stdouts=False).run()
