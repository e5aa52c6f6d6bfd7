"""Every change to a tournament locks it, saves a new revision, and is announced after the commit.

Its lock comes before every other: then the lock on fast deals, then users, then matches.
"""

from collections.abc import Iterable
from uuid import UUID

from celery import signature
from django.db import transaction
from django.db.models import Max, Min, Q

from accounts.models import User
from cuttle_api.core import clock
from cuttle_api.core.queueing import enqueue
from games.live.publishing import publish_tournament
from games.models import (
    Entrant,
    Match,
    Notice,
    NoticeKind,
    Pairing,
    Tournament,
    TournamentEvent,
    TournamentWakeUp,
)
from games.selectors import TAKING_PART


def lock_tournament(tournament_id: UUID) -> Tournament:
    return Tournament.objects.select_for_update(no_key=True).get(id=tournament_id)


def save_tournament(tournament: Tournament) -> None:
    is_open = Q(status__in=[Pairing.Status.WAITING, Pairing.Status.ACTIVE])
    if not tournament.has_ended:
        rounds = tournament.pairings.aggregate(open=Min("round", filter=is_open), last=Max("round"))
        tournament.round = rounds["open"] or rounds["last"] or int(bool(tournament.started_at))
    counted = tournament.entrants.filter(TAKING_PART).exclude(status=Entrant.Status.INVITED)
    tournament.entrant_count = counted.count()
    tournament.revision += 1
    tournament.updated_at = clock.now()
    tournament.save()
    users = [tournament.organiser_id, *tournament.entrants.values_list("user", flat=True)]
    revision = tournament.revision
    transaction.on_commit(lambda: publish_tournament(tournament.id, revision, users))


def wake(tournament_ids: Iterable[UUID]) -> None:
    """Has a worker look at what comes next. It needs no lock."""
    owed = [TournamentWakeUp(tournament_id=each, created_at=clock.now()) for each in tournament_ids]
    if TournamentWakeUp.objects.bulk_create(owed):
        transaction.on_commit(queue_sweep)


def queue_sweep() -> None:
    enqueue(signature("games.sweep_tournaments"))


def log(
    tournament: Tournament,
    kind: TournamentEvent.Kind,
    entrant: Entrant | None,
    pairing: Pairing | None = None,
    seconds: int | None = None,
) -> None:
    tournament.events.create(
        kind=kind, entrant=entrant, pairing=pairing, seconds=seconds, at=clock.now()
    )


def notify(
    tournament: Tournament, kind: NoticeKind, users: Iterable[User], match: Match | None = None
) -> None:
    now = clock.now()
    Notice.objects.bulk_create(
        Notice(
            user=user, tournament=tournament, match=match, kind=kind, version=0, at=now, owed_at=now
        )
        for user in users
        if not (user.is_builtin_bot or user.is_deleted)
    )
