import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "cuttle_api.settings")

app = Celery("cuttle")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Celery's current app belongs to one thread, and tasks are queued from many.
app.set_default()
