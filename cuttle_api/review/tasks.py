from celery import shared_task
from django.contrib.sessions.backends.db import SessionStore

from cuttle_api.review.tallies import store_tallies


@shared_task(name="review.tally")
def tally() -> None:
    store_tallies()


@shared_task(name="review.tidy")
def tidy() -> None:
    SessionStore.clear_expired()
