from importlib import import_module

import django_stubs_ext
from django.apps import AppConfig
from django.core.signals import request_started

from cuttle_api.connections import drop_dead_connection

# Lets the admin's classes take the type arguments that mypy asks for.
django_stubs_ext.monkeypatch()


class CuttleApiConfig(AppConfig):
    name = "cuttle_api"

    def ready(self) -> None:
        import_module("cuttle_api.celery")
        request_started.connect(drop_dead_connection)
