from importlib import import_module

from django.apps import AppConfig


class CuttleApiConfig(AppConfig):
    name = "cuttle_api"

    def ready(self) -> None:
        import_module("cuttle_api.celery")
