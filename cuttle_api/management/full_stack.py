from django.conf import settings
from django.core.management.base import CommandError


def require_full_stack(what: str) -> None:
    if settings.EMBEDDED:
        raise CommandError(
            f"{what} needs DATABASE_URL and REDIS_URL. Without them, `cuttle serve` is all you run."
        )
