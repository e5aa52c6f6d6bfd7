from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore
from oauth2_provider.models import clear_expired


@shared_task(name="accounts.tidy")
def tidy() -> None:
    SessionStore.clear_expired()
    clear_expired()
