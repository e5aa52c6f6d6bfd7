from typing import Any

from django.contrib.auth.management.commands import createsuperuser
from django.core.management import call_command
from django.db.models.signals import post_save

from accounts.models import User
from cuttle_api.review.rights import audit_rights


class Command(createsuperuser.Command):
    help = "Make an account that can use /admin/."

    def execute(self, *args: Any, **options: Any) -> Any:
        # It may be the first command that is ever run.
        call_command("migrate", verbosity=0)
        # Django's command does not return the account that it makes.
        post_save.connect(_audit, User)
        try:
            return super().execute(*args, **options)
        finally:
            post_save.disconnect(_audit, User)


def _audit(instance: User, created: bool, **_: Any) -> None:
    if created and instance.is_superuser:
        audit_rights(None, instance, "Made a superuser.")
