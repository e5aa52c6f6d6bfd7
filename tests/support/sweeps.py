"""Beat's own sweeps, and the tasks that they queue, run at once in this process."""

from unittest import mock

from django.conf import settings
from django.utils import timezone

from cuttle_api.celery import app
from games.models import Heartbeat
from games.services.downtime import record_heartbeat


def pass_time(clock, seconds):
    """With the server up throughout."""
    clock.shift(seconds)
    Heartbeat.objects.update(at=timezone.now())
    record_heartbeat()


def sweep():
    """All but the bots' and the hourly ones."""
    # Celery's own eager mode would close the connection that holds the test's transaction.
    with mock.patch.object(app.Task, "delay", lambda task, *arguments: task(*arguments)):
        for name, entry in settings.CELERY_BEAT_SCHEDULE.items():
            if entry["schedule"] == settings.SWEEP_SECONDS and not name.startswith("bots."):
                app.tasks[name]()
