from importlib import import_module

import django_stubs_ext
from django.apps import AppConfig
from django.core.signals import request_started
from django.db.backends.signals import connection_created

from cuttle_api.server.connections import configure_session, drop_dead_connection

# Lets the admin's classes take the type arguments that mypy asks for.
django_stubs_ext.monkeypatch()


class CuttleApiConfig(AppConfig):
    name = "cuttle_api"

    def ready(self) -> None:
        import_module("cuttle_api.celery")
        import_module("cuttle_api.monitoring.tasks")
        request_started.connect(drop_dead_connection)
        connection_created.connect(configure_session)
