from importlib import import_module

from django.apps import AppConfig
from django.core.signals import request_started

from cuttle_api.connections import drop_dead_connection


class CuttleApiConfig(AppConfig):
    name = "cuttle_api"

    def ready(self) -> None:
        import_module("cuttle_api.celery")
        request_started.connect(drop_dead_connection)
