from datetime import datetime, timedelta
from typing import Any

from django.db.models import Q
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import account_deleted, account_suspended
from games.hooks import after_match_ends, clock_set_back
from games.models import Match, Tournament, TournamentWakeUp
from games.services.downtime import shift
from games.tournaments import pairings
from games.tournaments.lifecycle import name_champions
from games.tournaments.revisions import lock_tournament, save_tournament, wake


@after_match_ends("tournaments", when=lambda match: bool(match.pairing_id), locks_match=False)
def record_result(match: Match) -> None:
    if not (match.tournament_id and match.pairing_id):
        return
    tournament = lock_tournament(match.tournament_id)
    pairing = tournament.pairings.select_related("first__user", "second__user").get(
        id=match.pairing_id
    )
    pairings.lock_players(tournament, [pairing])
    pairings.settle(tournament, pairing)
    if tournament.status == Tournament.Status.FINISHED:
        name_champions(tournament)
    save_tournament(tournament)
    wake([tournament.id])


@receiver([account_deleted, account_suspended])
def wake_tournaments_of(user: User, **_: Any) -> None:
    """It holds the user's lock, which comes after a tournament's, so a worker takes them out."""
    entered = user.entries.filter(tournament__ended_at=None).values("tournament")
    concerned = Tournament.objects.filter(Q(organiser=user, started_at=None) | Q(id__in=entered))
    wake(concerned.values_list("id", flat=True))


@receiver(clock_set_back)
def bring_retries_forward(delta: timedelta, now: datetime, **_: Any) -> None:
    shift(TournamentWakeUp.objects.filter(retry_at__gt=now), delta, "retry_at")
