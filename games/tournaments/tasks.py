from celery import shared_task

from games.tournaments.advancing import advance_due_tournaments


@shared_task(name="games.sweep_tournaments")
def sweep_tournaments() -> None:
    advance_due_tournaments()
