from celery import shared_task
from django.conf import settings

from cuttle_api.monitoring.health import SWEEPS_KEY, SWEEPS_SILENT_SECONDS, redis


@shared_task(name="server.note_sweeps")
def record_sweeps() -> None:
    """Shows the health checks that beat is sending and a worker is receiving."""
    if not settings.EMBEDDED:
        redis().set(SWEEPS_KEY, 1, ex=SWEEPS_SILENT_SECONDS)
