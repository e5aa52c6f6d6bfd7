from datetime import timedelta
from uuid import UUID

from celery import shared_task
from django.conf import settings
from django.utils import timezone

from bots.analysis import claim_overdue_analyses, compute_analysis, request_analysis
from bots.fair_play import screening
from bots.leases import LEASE, claim_overdue
from bots.models import Trial
from bots.trials import compute_trial
from bots.turns import take_turn
from cuttle_api.core.queueing import enqueue
from games.models import Match
from games.services.bot_queue import claim_next_bot_turn, count_lost_bot_turns


@shared_task(name="bots.play_turn")
def play_turn() -> None:
    """One is queued for each turn, but it plays whichever turn it is fairest to play next."""
    if turn := claim_next_bot_turn():
        take_turn(*turn)


@shared_task(name="bots.analyse")
def analyse(match_id: str, attempts: int) -> None:
    if compute_analysis(UUID(match_id), attempts):
        analyse.delay(match_id, attempts + 1)


def start_analysis(match: Match) -> None:
    if request_analysis(match):
        enqueue(analyse.s(str(match.id), 0))


@shared_task(name="bots.try_deck")
def try_deck(trial_id: str, attempts: int) -> None:
    if compute_trial(UUID(trial_id), attempts):
        try_deck.delay(trial_id, attempts + 1)


@shared_task(name="bots.screen_matches")
def screen_matches() -> None:
    screening.take_turn()
    _queue_screening()


def _queue_screening() -> None:
    if screening.claim_turn():
        # Turns that piled up while the worker was down would otherwise run with no rest between.
        screen_matches.apply_async(expires=LEASE.total_seconds())


@shared_task(name="bots.sweep")
def sweep() -> None:
    """Queue again whatever seems to have lost its task."""
    woken_before = timezone.now() - timedelta(seconds=settings.BOT_PATIENCE_SECONDS)
    for _ in range(count_lost_bot_turns(woken_before=woken_before)):
        play_turn.delay()
    for match_id, attempts in claim_overdue_analyses():
        analyse.delay(str(match_id), attempts)
    for trial_id, attempts in claim_overdue(Trial.objects.all()):
        try_deck.delay(str(trial_id), attempts)
    _queue_screening()
