from celery import shared_task
from django.conf import settings

from cuttle_api.health import SWEEPS_KEY, SWEEPS_SILENT_SECONDS, redis


@shared_task(name="server.note_sweeps")
def note_sweeps() -> None:
    """Leaves proof that beat sends and a worker receives."""
    if not settings.EMBEDDED:
        redis().set(SWEEPS_KEY, 1, ex=SWEEPS_SILENT_SECONDS)
