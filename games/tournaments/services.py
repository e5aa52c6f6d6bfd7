"""What entrants, the organiser and staff can do. Each is one transaction."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from rest_framework.exceptions import NotFound

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core.errors import BadField
from games.errors import NoClock, TooManyGifts
from games.models import Entrant, Pairing, Source, Status, Tournament, TournamentEvent
from games.services.creation import player_named
from games.services.deadlines import give_time
from games.services.revisions import lock_match
from games.tournaments import entries, errors, lifecycle, pairings
from games.tournaments.revisions import lock_tournament, log, save_tournament, wake
from games.tournaments.selectors import entry_of, format_of, visible_tournament

MAX_TIME_ADDITIONS = 20


@contextmanager
def _changing(tournament_id: UUID, user: User, invite_code: str = "") -> Iterator[Tournament]:
    with transaction.atomic():
        tournament = lock_tournament(visible_tournament(tournament_id, user, invite_code).id)
        yield tournament
        save_tournament(tournament)


@contextmanager
def _organising(tournament_id: UUID, user: User) -> Iterator[Tournament]:
    with _changing(tournament_id, user) as tournament:
        if user.id != tournament.organiser_id:
            raise errors.NotOrganiser
        lifecycle.require_unfinished(tournament)
        yield tournament


def join_tournament(*, tournament_id: UUID, user: User, invite_code: str = "") -> None:
    # A new revision would discard the step that a worker is planning.
    if _has_status(tournament_id, user, Entrant.Status.ENTERED):
        return
    with _changing(tournament_id, user, invite_code) as tournament:
        entries.enter(tournament, lock_active_user(user))


def leave_tournament(*, tournament_id: UUID, user: User) -> None:
    # A no-show counts as withdrawn, but may still have matches in a league.
    own = Q(first__user=user) | Q(second__user=user)
    playing = Pairing.objects.filter(own, tournament=tournament_id, status=Pairing.Status.ACTIVE)
    gone = (Entrant.Status.WITHDRAWN, Entrant.Status.REMOVED)
    if _has_status(tournament_id, user, *gone) and not playing.exists():
        return
    with _changing(tournament_id, user) as tournament:
        if (entrant := entry_of(tournament, user)) is None:
            raise errors.NotEntered
        lifecycle.require_unfinished(tournament)
        if entrant.status != Entrant.Status.REMOVED:
            entries.drop_out(tournament, entrant, Entrant.Status.WITHDRAWN, resigns=True)


def add_entrant(*, tournament_id: UUID, user: User, entrant: str) -> None:
    with _organising(tournament_id, user) as tournament:
        added = player_named(entrant, field="entrant")
        lock_active_user(user, added)
        # Again, as they may have left this server while we waited for the lock.
        entries.add(tournament, player_named(entrant, field="entrant"))


def remove_entrant(*, tournament_id: UUID, user: User, removed: User) -> None:
    with _organising(tournament_id, user) as tournament:
        if (entrant := entry_of(tournament, removed)) is None:
            raise NotFound("There is no such entrant.")
        resigns = removed == user
        entries.drop_out(tournament, entrant, Entrant.Status.REMOVED, resigns=resigns)


def start_tournament(*, tournament_id: UUID, user: User) -> None:
    with _organising(tournament_id, user) as tournament:
        if tournament.started_at:
            raise errors.TournamentStarted("This tournament has already started.")
        lifecycle.start(tournament)


def cancel_tournament(*, tournament_id: UUID, user: User) -> None:
    with _organising(tournament_id, user) as tournament:
        lifecycle.cancel(tournament, Tournament.CancelReason.ORGANISER)


@transaction.atomic
def cancel_as_staff(*, tournament_id: UUID) -> None:
    tournament = lock_tournament(tournament_id)
    lifecycle.cancel(tournament, Tournament.CancelReason.MODERATOR)
    save_tournament(tournament)


def decide_pairing(
    *, tournament_id: UUID, user: User, pairing_id: UUID, winner_id: UUID | None
) -> None:
    with _organising(tournament_id, user) as tournament:
        pairing = _open_pairing(tournament, pairing_id)
        if winner_id is None and format_of(tournament).needs_winners:
            raise BadField("winner_id", "A knockout pairing needs a winner.")
        winner = _player_in(pairing, winner_id, field="winner_id") if winner_id else None
        pairings.decide(pairing, winner)
        log(tournament, TournamentEvent.Kind.DECIDED, winner, pairing)
        wake([tournament.id])


def add_time(
    *, tournament_id: UUID, user: User, pairing_id: UUID, seconds: int, user_id: UUID | None = None
) -> None:
    with _organising(tournament_id, user) as tournament:
        pairing, kind = _open_pairing(tournament, pairing_id), TournamentEvent.Kind.TIME_ADDED
        only = _player_in(pairing, user_id, field="user_id") if user_id else None
        plays_in_it = user.id in (each.user_id for each in pairings.players_of(pairing))
        if tournament.rated and (only or plays_in_it):
            raise errors.RatedPairing
        if tournament.events.filter(pairing=pairing, kind=kind).count() >= MAX_TIME_ADDITIONS:
            raise TooManyGifts(f"You can add time {MAX_TIME_ADDITIONS} times in a pairing.")
        match = lock_match(UUID(pairing.match_ids[-1])) if pairing.match_ids else None
        seats = [
            seat
            for seat in (match.seat_list if match and match.status == Status.ACTIVE else ())
            if not seat.has_builtin_bot and user_id in (None, seat.user_id)
        ]
        if not (match and seats):
            raise NoClock("No clock is running for them in this pairing.")
        for seat in seats:
            give_time(match, seat.number, seconds, giver=None, source=Source.TOURNAMENT)
        log(tournament, kind, only, pairing, seconds)


def _has_status(tournament_id: UUID, user: User, *statuses: Entrant.Status) -> bool:
    return user.entries.filter(tournament=tournament_id, status__in=statuses).exists()


def _open_pairing(tournament: Tournament, pairing_id: UUID) -> Pairing:
    pairing = tournament.pairings.filter(id=pairing_id).first()
    if pairing is None:
        raise NotFound("There is no such pairing.")
    pairings.lock_players(tournament, [pairing])
    # Its match may have ended a moment ago.
    pairings.settle(tournament, pairing, may_deal=False)
    if not pairing.is_open:
        raise errors.PairingFinished
    return pairing


def _player_in(pairing: Pairing, user_id: UUID, *, field: str) -> Entrant:
    for entrant in pairings.players_of(pairing):
        if entrant.user_id == user_id:
            return entrant
    raise BadField(field, "Name one of this pairing's two players, by user_id.")
