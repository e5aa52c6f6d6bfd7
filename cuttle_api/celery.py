import logging
import os
from typing import Any

from celery import Celery, signals
from django.db import close_old_connections

from cuttle_api.monitoring.logs import request_id
from cuttle_api.server.connections import drop_dead_connection

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cuttle_api.settings")
# Our commands have run Django's checks, and the worker of each queue would repeat them.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")


def new_app() -> Celery:
    made = Celery("cuttle", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = new_app()
# Celery's current app belongs to one thread, and tasks are queued from many.
app.set_default()


@signals.setup_logging.connect
def keep_djangos_logging(**_: Any) -> None:
    """With a receiver here, Celery installs no handlers of its own."""
    logging.captureWarnings(True)


@signals.task_prerun.connect
def begin_task(task_id: str, **_: Any) -> None:
    request_id.set(task_id)
    close_old_connections()
    drop_dead_connection()
