from celery import shared_task
from django.conf import settings

from games.ratings.annulments import advance_annulments
from games.ratings.rebuilds import advance_rebuilds
from games.ratings.services import FOLLOW_UP, adopt_results_due_before_upgrade
from games.services.follow_ups import run_follow_ups


@shared_task(name="games.sweep_ratings")
def sweep_ratings() -> None:
    adopt_results_due_before_upgrade()
    advance_annulments(seconds=0.9 * settings.SWEEP_SECONDS)
    run_follow_ups(FOLLOW_UP)
    # The next sweep goes on from here, so that a long rebuild keeps no thread for itself.
    advance_rebuilds(seconds=0.9 * settings.SWEEP_SECONDS)
