from importlib import import_module

from django.apps import AppConfig


class ReviewConfig(AppConfig):
    name = "cuttle_api.review"

    def ready(self) -> None:
        import_module("cuttle_api.review.groups")
        import_module("cuttle_api.review.rights")
