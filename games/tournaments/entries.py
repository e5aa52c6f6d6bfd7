"""Entering a locked tournament, and leaving it."""

from django.db.models import Max, Q

from accounts.models import User, UserKind
from games.errors import GuestNotRated, UnavailablePlayer
from games.models import Entrant, NoticeKind, Pairing, Tournament, TournamentEvent
from games.selectors import TAKING_PART, avoided_by
from games.services.admission import current_rating
from games.tournaments import errors, pairings
from games.tournaments.lifecycle import require_unfinished
from games.tournaments.revisions import log, notify, wake
from games.tournaments.selectors import entry_of, format_of, takes_entries

MAX_ENTERED = 20

Status = Entrant.Status
Kind = TournamentEvent.Kind


def enter(tournament: Tournament, user: User) -> None:
    entrant = entry_of(tournament, user) or Entrant(tournament=tournament, user=user)
    if entrant.status == Status.ENTERED:
        return
    if entrant.status == Status.REMOVED:
        raise errors.EntrantRemoved
    require_unfinished(tournament)
    if entrant.seed is None:
        _admit(tournament, user, entrant)
    live = user.entries.filter(status=Status.ENTERED, tournament__ended_at=None)
    if not user.is_builtin_bot and live.count() >= MAX_ENTERED:
        raise errors.TooManyTournaments(f"You can be in {MAX_ENTERED} tournaments at once.")
    is_back, entrant.status = entrant.seed is not None, Status.ENTERED
    if tournament.started_at and not is_back:
        entrant.seed = tournament.entrants.aggregate(last=Max("seed"))["last"] + 1
    entrant.save()
    if tournament.started_at:
        log(tournament, Kind.RETURNED if is_back else Kind.LATE_ENTRY, entrant)


def add(tournament: Tournament, user: User) -> None:
    """The organiser's. A built-in bot enters at once, as they do themselves; others are invited."""
    entrant = entry_of(tournament, user) or Entrant(tournament=tournament, user=user)
    if entrant.pk and entrant.is_listed:
        state = "invited" if entrant.status == Status.INVITED else "in this tournament"
        raise errors.AlreadyEntered(f"{user.username} is already {state}.")
    _admit(tournament, user, entrant)
    entrant.status = Status.INVITED
    entrant.save()
    if user.is_builtin_bot or user.id == tournament.organiser_id:
        enter(tournament, user)
    else:
        notify(tournament, NoticeKind.TOURNAMENT_INVITE, [user])


def drop_out(tournament: Tournament, entrant: Entrant, status: Status, *, resigns: bool) -> None:
    """They lose what they are playing now. Later pairings are forfeited as they come up."""
    own = Q(first=entrant) | Q(second=entrant)
    playing = tournament.pairings.filter(own, status=Pairing.Status.ACTIVE)
    under_way = list(playing.select_related("first__user", "second__user"))
    pairings.lock_players(tournament, under_way, entrant.user)
    was, entrant.status = entrant.status, status
    entrant.save(update_fields=["status"])
    for pairing in under_way:
        for player in pairings.players_of(pairing):
            player.status = status if player == entrant else player.status
        # A match that has just ended keeps its result.
        pairings.settle(tournament, pairing, may_deal=False)
        if pairing.is_open:
            pairings.forfeit(pairing, entrant, resigns=resigns)
    if was != status and (entrant.seed or (status, was) == (Status.REMOVED, Status.ENTERED)):
        log(tournament, Kind.REMOVED if status == Status.REMOVED else Kind.WITHDREW, entrant)
    wake([tournament.id])


def _admit(tournament: Tournament, user: User, entrant: Entrant) -> None:
    if not takes_entries(tournament):
        raise errors.TournamentStarted
    if tournament.rated and user.kind == UserKind.GUEST:
        raise GuestNotRated("Guests can't enter a rated tournament: it needs an account.")
    if tournament.organiser_id in avoided_by(user):
        raise UnavailablePlayer("This player and this organiser can't share a tournament.")
    most = format_of(tournament).max_entrants
    if tournament.entrants.filter(TAKING_PART).exclude(user=user).count() >= most:
        raise errors.TournamentFull(f"This tournament is full, with {most} entrants.")
    entrant.rating = current_rating(user, tournament.ruleset)
