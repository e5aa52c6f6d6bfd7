"""Moves a tournament on: pairs what is known, deals to those who are free, and ends it.

Each step is planned with no lock held, since pairing a large Swiss takes a while. It is then taken
in a short transaction, if the tournament is still at the revision that it was planned for. So any
number of workers can advance one at once, and each step is taken once.
"""

import logging
import secrets
import threading
import time
from collections.abc import Callable, Sequence
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import Q

from cuttle_api.core import clock
from cuttle_api.core.locks import background_transaction
from games.models import Entrant, NoticeKind, Pairing, Tournament, TournamentWakeUp
from games.tournaments import entries, lifecycle, pairings
from games.tournaments.formats.base import Pairing as Meeting
from games.tournaments.revisions import lock_tournament, notify, queue_sweep, save_tournament, wake
from games.tournaments.selectors import State, format_of

logger = logging.getLogger(__name__)

Step = Callable[[Tournament], None]

SECONDS_EACH = 0.5
LONGEST_SWEEP_SECONDS = 1
"""Other sweeps need the thread too, and other tournaments a turn."""
RETRY_AFTER = timedelta(minutes=1)
ANONYMOUS_NAME = "A tournament"

_advancing: dict[UUID, int] = {}
"""By tournament, the thread of this process that is advancing it."""


def advance_due_tournaments() -> None:
    now = clock.now()
    owed = TournamentWakeUp.objects.values("tournament")
    if timed := Tournament.objects.filter(due_at__lte=now).exclude(id__in=owed):
        with background_transaction():
            wake(each.id for each in timed)
    due = TournamentWakeUp.objects.filter(Q(retry_at=None) | Q(retry_at__lte=now))
    waiting = list(set(due.values_list("tournament", flat=True)))
    secrets.SystemRandom().shuffle(waiting)
    stop_at = time.monotonic() + LONGEST_SWEEP_SECONDS
    if [each for each in waiting if time.monotonic() > stop_at or not advance(each)]:
        queue_sweep()


def advance(tournament_id: UUID) -> bool:
    """Takes steps for about `SECONDS_EACH`. False if there is more to do."""
    # A second thread would only make the same plans, and take the interpreter from requests.
    if _advancing.setdefault(tournament_id, threading.get_ident()) != threading.get_ident():
        return True
    owed = TournamentWakeUp.objects.filter(tournament=tournament_id)
    try:
        # Only these are deleted: a later one may be for a change that the last plan did not see.
        seen = owed.filter(id__in=list(owed.values_list("id", flat=True)))
        if not _take_steps(tournament_id, stop_at=time.monotonic() + SECONDS_EACH):
            return False
        seen.delete()
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        # One damaged tournament must not hold up the others.
        logger.exception("The tournament %s can't go on", tournament_id)
        owed.update(retry_at=clock.now() + RETRY_AFTER)
        return True
    finally:
        del _advancing[tournament_id]
    return not owed.exists()


def _take_steps(tournament_id: UUID, stop_at: float) -> bool:
    """True once none is left."""
    while True:
        tournament = Tournament.objects.select_related("organiser").get(id=tournament_id)
        if not (steps := _plan(State.of(tournament))):
            return True
        for step in steps:
            with background_transaction():
                expected, tournament = tournament.revision, lock_tournament(tournament_id)
                is_current = tournament.revision == expected
                if is_current:
                    step(tournament)
                    save_tournament(tournament)
            if time.monotonic() > stop_at:
                return False
            if not is_current:
                break


def _plan(state: State) -> list[Step]:
    tournament = state.tournament
    for pairing in state.pairings:
        pairing.first = state.entrants[pairing.first_id]
        pairing.second = state.entrants[pairing.second_id] if pairing.second_id else None
    if tournament.has_ended:
        return _plan_after_end(state)
    for entrant in state.entrants.values():
        is_in = entrant.status in (Entrant.Status.INVITED, Entrant.Status.ENTERED)
        if is_in and not entrant.user.is_active:
            status = Entrant.Status.WITHDRAWN
            return [partial(entries.drop_out, entrant=entrant, status=status, resigns=False)]
    if tournament.status == Tournament.Status.WAITING:
        if not tournament.organiser.is_active:
            return [partial(lifecycle.cancel, reason=Tournament.CancelReason.ORGANISER_LEFT)]
        is_due = tournament.due_at and tournament.due_at <= clock.now()
        return [lifecycle.start_or_expire] if is_due else []
    if meetings := format_of(tournament).new_pairings(state.field(), secrets.SystemRandom()):
        return [partial(_add_pairings, meetings=meetings, by_seed=state.by_seed)]
    if any(each.is_open for each in state.pairings):
        return [partial(_begin, pairing=each) for each in _ready(state)]
    return [lifecycle.finish]


def _plan_after_end(state: State) -> list[Step]:
    tournament = state.tournament
    # One that was played keeps its name for its entrants, as a match does its log.
    is_forgotten = tournament.organiser.is_deleted and tournament.started_at is None
    if is_forgotten and tournament.name != ANONYMOUS_NAME:
        return [_forget_name]
    return [partial(_stop, pairing=each) for each in state.pairings if each.needs_stopping]


def _ready(state: State) -> list[Pairing]:
    """Those that wait, and whose players have nothing to finish first."""
    busy, ready = set[int](), []
    for pairing in state.pairings:
        present = {
            each.id
            for each in pairings.players_of(pairing)
            if each.status == Entrant.Status.ENTERED
        }
        is_free = state.tournament.is_league or not busy & present
        if pairing.status == Pairing.Status.WAITING and is_free:
            ready.append(pairing)
        if pairing.is_open or pairing.is_playing:
            busy |= present
    return ready


def _add_pairings(
    tournament: Tournament, meetings: Sequence[Meeting], by_seed: dict[int, Entrant]
) -> None:
    added, resting = [], []
    for meeting in meetings:
        first, *others = (by_seed[seed] for seed in meeting.players)
        pairing = Pairing(tournament=tournament, round=meeting.round, table=meeting.table)
        pairing.first = first
        if others:
            pairing.second, pairing.wins = others[0], [0, 0]
        else:
            pairing.status, pairing.reason = Pairing.Status.FINISHED, Pairing.Reason.BYE
            pairing.winner, pairing.wins = first, [0]
            resting += [first.user] * (first.status == Entrant.Status.ENTERED)
        added.append(pairing)
    Pairing.objects.bulk_create(added)
    notify(tournament, NoticeKind.TOURNAMENT_ROUND, resting)
    if not format_of(tournament).takes_late_entries or meetings[0].round == tournament.rounds:
        lifecycle.close_entries(tournament)


def _begin(tournament: Tournament, pairing: Pairing) -> None:
    if pairings.lock_players(tournament, [pairing]):
        pairings.begin(tournament, pairing)


def _stop(tournament: Tournament, pairing: Pairing) -> None:
    pairings.lock_players(tournament, [pairing])
    pairing.needs_stopping = False
    pairings.stop_matches(pairing)
    pairing.save()


def _forget_name(tournament: Tournament) -> None:
    tournament.name, tournament.idempotency_key = ANONYMOUS_NAME, None
