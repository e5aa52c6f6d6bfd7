from celery import shared_task
from django.conf import settings
from django.utils import timezone

from games import hooks
from games.services.archive import archive_ended_matches
from games.services.checkpoints import store_due_checkpoints
from games.services.deadlines import enforce_deadlines
from games.services.downtime import served_until
from games.services.follow_ups import run_follow_ups
from games.services.idle_guests import delete_guests_who_never_played
from games.services.seating import expire_stale_offers
from games.services.vacations import end_due_vacations


@shared_task(name="games.sweep_clocks")
def sweep_clocks() -> None:
    if until := served_until():
        enforce_deadlines(until)
    end_due_vacations(until)
    expire_stale_offers(until)


@shared_task(name="games.sweep_follow_ups")
def sweep_follow_ups() -> None:
    for name in hooks.end_handlers:
        run_follow_ups(name)


@shared_task(name="games.sweep_archive")
def sweep_archive() -> None:
    """Stores checkpoints too: both are caches, which no move should pay for."""
    archive_ended_matches()
    store_due_checkpoints()


@shared_task(name="games.delete_idle_guests")
def delete_idle_guests() -> None:
    if settings.KEEP_GUESTS_FOR:
        delete_guests_who_never_played(timezone.now() - settings.KEEP_GUESTS_FOR)
