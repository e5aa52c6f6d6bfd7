"""Creating, starting, ending and cancelling a tournament."""

import secrets
from dataclasses import asdict, dataclass, field
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F

from accounts.models import User
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from cuttle_api.core.errors import BadField
from games.decks import own_deck
from games.errors import IdempotencyKeyReused
from games.models import Entrant, NoticeKind, Pairing, Rating, Tournament, Visibility
from games.models.rating import NEWCOMER_RATING, shown_rating
from games.rules.catalogue import CURRENT, DEFAULT_RULESET
from games.rules.values import Json
from games.selectors import TAKING_PART
from games.services.creation import MatchRequest, digest_of_request, drafted, terms_of
from games.tournaments.errors import TooFewEntrants, TooManyTournaments, TournamentEnded
from games.tournaments.revisions import notify, save_tournament, wake
from games.tournaments.selectors import State, format_of

MAX_ORGANISED = 10
LATEST_START = timedelta(days=90)
WAITS_FOR = timedelta(days=30)
"""How long one with no `starts_at` waits to be started, before it expires."""


@dataclass(frozen=True, kw_only=True)
class TournamentRequest:
    name: str
    format: str
    ruleset: str = DEFAULT_RULESET
    options: Json = field(default_factory=dict)
    clock: Json = field(default_factory=lambda: {"per_move": 24 * 3600})
    best_of: int = 1
    rated: bool = False
    visibility: str = Visibility.PRIVATE
    rounds: int | None = None
    starts_at: datetime | None = None

    def digest(self) -> str:
        return digest_of_request(asdict(self), asdict(TournamentRequest(name="", format="")))


@transaction.atomic
def create_tournament(
    *, organiser: User, request: TournamentRequest, idempotency_key: str | None = None
) -> Tournament:
    organiser, now = lock_active_user(organiser), clock.now()
    own = Tournament.objects.filter(organiser=organiser)
    if idempotency_key and (earlier := own.filter(idempotency_key=idempotency_key).first()):
        if earlier.request_digest != request.digest():
            raise IdempotencyKeyReused
        return earlier
    if request.starts_at and not now < request.starts_at <= now + LATEST_START:
        raise BadField("starts_at", f"Choose a time in the next {LATEST_START.days} days.")
    if request.rounds and request.format != Tournament.Format.SWISS:
        raise BadField("rounds", "Only a Swiss has a choice of rounds.")
    terms = ("ruleset", "options", "clock", "best_of", "rated", "visibility")
    wanted = MatchRequest(seats=["open"] * 2, **{name: getattr(request, name) for name in terms})
    ruleset = CURRENT[request.ruleset]
    # `drafted` would refuse it too, but in words about seats that the organiser never chose.
    if own_deck(ruleset, ruleset.complete_options(request.options), organiser):
        raise BadField("options", "A deck of your own is private, so a tournament can't use it.")
    draft = drafted(organiser, wanted)
    if own.filter(ended_at=None).count() >= MAX_ORGANISED:
        raise TooManyTournaments(f"You can organise {MAX_ORGANISED} tournaments at once.")
    tournament = Tournament.objects.create(
        organiser=organiser,
        name=request.name,
        format=request.format,
        invite_code=secrets.token_urlsafe(16),
        idempotency_key=idempotency_key,
        request_digest=request.digest() if idempotency_key else "",
        rounds=request.rounds,
        starts_at=request.starts_at,
        due_at=request.starts_at or now + WAITS_FOR,
        created_at=now,
        updated_at=now,
        **terms_of(draft),
    )
    save_tournament(tournament)
    return tournament


def require_unfinished(tournament: Tournament) -> None:
    if tournament.status == Tournament.Status.CANCELLED:
        raise TournamentEnded("This tournament was cancelled.")
    if tournament.has_ended:
        raise TournamentEnded


def start(tournament: Tournament) -> None:
    """Seeds the entrants. The first round is paired like any other, by `advance`."""
    present = tournament.entrants.filter(status=Entrant.Status.ENTERED, user__is_active=True)
    entrants = list(present)
    if len(entrants) < 2:
        raise TooFewEntrants
    ratings = Rating.objects.filter(user__in=present.values("user"), ruleset=tournament.ruleset)
    by_user = {each.user_id: shown_rating(each.mu) for each in ratings}
    secrets.SystemRandom().shuffle(entrants)
    entrants.sort(key=lambda each: -by_user.get(each.user_id, NEWCOMER_RATING))
    for seed, entrant in enumerate(entrants, start=1):
        entrant.seed, entrant.rating = seed, by_user.get(entrant.user_id)
    Entrant.objects.bulk_update(entrants, ["seed", "rating"])
    tournament.status, tournament.started_at = Tournament.Status.ACTIVE, clock.now()
    tournament.rounds = format_of(tournament).rounds_for(len(entrants), tournament.rounds)
    tournament.due_at = None
    wake([tournament.id])


def start_or_expire(tournament: Tournament) -> None:
    """For a waiting tournament whose `due_at` has passed."""
    if tournament.starts_at is None:
        cancel(tournament, Tournament.CancelReason.EXPIRED)
        return
    try:
        start(tournament)
    except TooFewEntrants:
        cancel(tournament, Tournament.CancelReason.TOO_FEW)


def cancel(tournament: Tournament, reason: Tournament.CancelReason) -> None:
    """Its matches are stopped one at a time, by `advance`."""
    require_unfinished(tournament)
    unfinished = tournament.pairings.exclude(status=Pairing.Status.FINISHED)
    unfinished.update(status=Pairing.Status.CANCELLED, needs_stopping=F("is_playing"))
    tournament.cancel_reason = reason
    _end(tournament, Tournament.Status.CANCELLED)
    wake([tournament.id])


def finish(tournament: Tournament) -> None:
    if not tournament.pairings.exists():
        # A Swiss, whose entrants left before its first round was paired.
        cancel(tournament, Tournament.CancelReason.TOO_FEW)
        return
    tournament.round = tournament.rounds = tournament.pairings.latest("round").round
    _end(tournament, Tournament.Status.FINISHED)
    name_champions(tournament)


def name_champions(tournament: Tournament) -> None:
    """For one that has finished, and again after each annulment."""
    state = State.of(tournament)
    rules, by_seed = format_of(tournament), state.by_seed
    champions = {by_seed[seed].id for seed in rules.winners(state.counted_field())}
    # Only in a knockout does an annulled pairing keep its winner.
    champions -= {
        each.winner_id for each in state.pairings if each.reason == Pairing.Reason.ANNULLED
    }
    tournament.entrants.filter(is_champion=True).update(is_champion=False)
    tournament.entrants.filter(id__in=champions).update(is_champion=True)


def close_entries(tournament: Tournament) -> None:
    """Invitations that were never answered lapse."""
    invited = tournament.entrants.filter(status=Entrant.Status.INVITED)
    invited.update(status=Entrant.Status.WITHDRAWN)


def _end(tournament: Tournament, status: Tournament.Status) -> None:
    tournament.status, tournament.ended_at, tournament.due_at = status, clock.now(), None
    close_entries(tournament)
    entrants = tournament.entrants.filter(TAKING_PART).select_related("user")
    users = {tournament.organiser, *(each.user for each in entrants)}
    if tournament.cancel_reason == Tournament.CancelReason.ORGANISER:
        users.discard(tournament.organiser)
    notify(tournament, NoticeKind.TOURNAMENT_ENDED, users)
