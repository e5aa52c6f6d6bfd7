from celery import shared_task

from cuttle_api.review.receipts import delete_old_receipts
from cuttle_api.review.tallies import store_tallies


@shared_task(name="review.tally")
def tally() -> None:
    store_tallies()


@shared_task(name="review.tidy")
def tidy() -> None:
    delete_old_receipts()
