from django.apps import AppConfig
from django.db.models.signals import post_migrate

from accounts.oauth.built_in import create_built_in_app


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        post_migrate.connect(create_built_in_app, sender=self)
