"""Setting up a match."""

import hashlib
import json
import secrets
import uuid
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from datetime import timedelta
from typing import Any, TypeVar

from django.db import transaction

from accounts.models import User, UserKind
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from cuttle_api.core.errors import BadField
from games.decks import chosen_deck, own_deck
from games.errors import GuestNotRated, IdempotencyKeyReused
from games.models import (
    DeckDefinition,
    Match,
    NoticeKind,
    Seat,
    Seating,
    SeatStatus,
    Tournament,
    Visibility,
)
from games.models.match import SHORTEST_SLOW_CLOCK
from games.rules.catalogue import CURRENT, DEFAULT_RULESET
from games.rules.values import Json
from games.services.admission import admit, check_offer_limit, copy_player_settings
from games.services.grace import allow_grace
from games.services.seating import deal_if_full

OFFER_LASTS = timedelta(days=14)
FAST_OFFER_LASTS = timedelta(hours=1)
"""Whoever offered a fast game is not still at the screen tomorrow."""
SLOW_CLOCK_SECONDS = SHORTEST_SLOW_CLOCK
"""The same, by its released name."""
_TERMS = (
    *("ruleset", "ruleset_version", "options", "deck_definition_id"),
    *("visibility", "rated", "clock", "best_of"),
)

Item = TypeVar("Item")


@dataclass(frozen=True, kw_only=True)
class MatchRequest:
    seats: Sequence[str]
    ruleset: str = DEFAULT_RULESET
    seating: str = Seating.RANDOM
    visibility: str = Visibility.PRIVATE
    options: Json = field(default_factory=dict)
    deck: Sequence[str] | None = None
    clock: Json | None = None
    rated: bool = False
    best_of: int = 1
    handicap: Sequence[int] | None = None
    one_device: bool = False

    def digest(self) -> str:
        return digest_of_request(asdict(self), asdict(MatchRequest(seats=())))


def digest_of_request(fields: Json, defaults: Json) -> str:
    # Defaults are left out, so that a field added later changes no stored digest.
    chosen = {name: value for name, value in fields.items() if value != defaults[name]}
    return hashlib.sha256(json.dumps(chosen, sort_keys=True, default=str).encode()).hexdigest()


@transaction.atomic
def create_match(
    *, creator: User, request: MatchRequest, idempotency_key: str | None = None
) -> Match:
    # The lock lets one of two identical requests finish before the other looks for its key.
    challenged = [
        entry.removeprefix("user:") for entry in request.seats if entry.startswith("user:")
    ]
    creator = lock_active_user(
        creator, *(each for name in challenged for each in User.objects.named(name))
    )
    if idempotency_key and (earlier := _match_for_key(creator, idempotency_key, request)):
        return earlier

    match = drafted(creator, request)
    match.idempotency_key = idempotency_key
    match.request_digest = request.digest() if idempotency_key else ""
    seats = [_seat_for(entry, creator) for entry in request.seats]
    _check_players(seats, creator)
    if request.seating == Seating.RANDOM:
        secrets.SystemRandom().shuffle(seats)
    return open_table(match, seats)


def drafted(creator: User, request: MatchRequest) -> Match:
    """Validate a request, and return it as an unsaved match."""
    ruleset = CURRENT[request.ruleset]
    ruleset.check_seat_count(len(request.seats))
    options = ruleset.complete_options(request.options)
    own = own_deck(ruleset, options, creator)
    match = Match(
        creator=creator,
        created_at=clock.now(),
        ruleset=ruleset.id,
        ruleset_version=ruleset.version,
        options=options,
        deck_definition=_stored_deck(own or chosen_deck(ruleset, options)),
        seat_count=len(request.seats),
        seating=request.seating,
        visibility=request.visibility,
        rated=request.rated,
        clock=request.clock,
        best_of=request.best_of,
        one_device=request.one_device,
        invite_code=secrets.token_urlsafe(16) if "invite" in request.seats else None,
    )
    if request.handicap is not None:
        _set_handicap(match, request.handicap)
    if own:
        _check_private(request, "options", "A match with a deck of your own")
    if request.one_device:
        _check_private(request, "one_device", "A match on one device")
        if any(entry.startswith("user:") for entry in request.seats):
            raise BadField("one_device", "On one device, each other person has an `invite` seat.")
    if request.rated:
        if creator.kind == UserKind.GUEST:
            raise GuestNotRated
        is_standard = options == ruleset.complete_options({}) and request.deck is None
        if not is_standard or request.seating != Seating.RANDOM or len(set(match.rules.teams)) < 2:
            needs = "two sides or more, default options, random seating and no deck"
            raise BadField("rated", f"A rated match needs {needs}.")
    if request.best_of > 1 and len(set(match.rules.teams)) != 2:
        raise BadField("best_of", "A series needs a match with two sides.")
    if request.deck is not None:
        if "open" in request.seats:
            raise BadField("deck", "A match with an open seat can't have an arranged deck.")
        match.arranged_deck = list(match.rules.parse_order(request.deck))
    return match


def _set_handicap(match: Match, by_seat: Sequence[int]) -> None:
    match.rules = match.rules.with_handicap(by_seat)
    match.handicap = list(match.rules.handicap) or None
    if match.handicap and (match.rated or match.seating != Seating.LISTED):
        raise BadField("handicap", 'A handicap needs the seating "listed", and can\'t be rated.')


def _check_private(request: MatchRequest, field: str, what: str) -> None:
    if request.rated:
        raise BadField("rated", f"{what} can't be rated.")
    if request.visibility == Visibility.PUBLIC or "open" in request.seats:
        raise BadField(field, f"{what} can't be public, or have an open seat. Invite its players.")


def terms_of(source: Match | Tournament) -> Json:
    """With the rules version, since the options and the deck were checked against no other."""
    return {name: getattr(source, name) for name in _TERMS}


def on_terms_of(earlier: Match | Tournament, **own: Any) -> Match:
    """An unsaved match."""
    seat_count = earlier.seat_count if isinstance(earlier, Match) else 2
    fixed = {"seat_count": seat_count, "seating": Seating.LISTED, "created_at": clock.now()}
    return Match(**{**terms_of(earlier), **fixed, **own})


def following(earlier: Match, steps: int, **own: Any) -> Match:
    """An unsaved match for the same players, with their seats `moved_on` by `steps`."""
    handicap = earlier.handicap and moved_on(earlier, earlier.handicap, steps)
    return on_terms_of(earlier, handicap=handicap, one_device=earlier.one_device, **own)


def moved_on(earlier: Match, by_seat: Sequence[Item], steps: int) -> list[Item]:
    """In the seats of the next match. A handicap is a side's, so it keeps the sides together."""
    teams = earlier.rules.teams
    # Sides alternate round the table, and one of another size sits last.
    alike = sum(teams.count(side) == teams.count(teams[0]) for side in teams)
    moving = alike if earlier.handicap else len(teams)
    return [*by_seat[steps:moving], *by_seat[:steps], *by_seat[moving:]]


def deal_unasked(match: Match, users: Sequence[User], grace: timedelta) -> Match:
    """For players who agreed to it earlier, so that no block or limit can refuse it now."""
    seats = [Seat(status=SeatStatus.TAKEN, user=user) for user in users]
    allow_grace(match, seats, grace)
    return _save_table(match, seats)


def open_table(match: Match, seats: list[Seat]) -> Match:
    """Save a new match with its seats in this order, and deal if all are taken."""
    admit(match.creator, match, seats)
    if any(seat.status != SeatStatus.TAKEN for seat in seats):
        check_offer_limit(match.creator)
        match.expires_at = clock.now() + (FAST_OFFER_LASTS if match.is_fast else OFFER_LASTS)
    return _save_table(match, seats)


def _save_table(match: Match, seats: list[Seat]) -> Match:
    if match.best_of > 1 and match.series_id is None:
        match.series_id = uuid.uuid4()
    match.save(force_insert=True)
    match.note_as_stored()
    for number, seat in enumerate(seats):
        seat.match, seat.number, seat.team = match, number, match.rules.teams[number]
        seat.offered_as = seat.status
        copy_player_settings(seat, match)
    match.seat_list = Seat.objects.bulk_create(seats)
    challenged = [seat for seat in seats if seat.status == SeatStatus.CHALLENGE]
    deal_if_full(match, [(seat, NoticeKind.CHALLENGE) for seat in challenged])
    return match


def _stored_deck(deck: Json | None) -> DeckDefinition | None:
    if deck is None:
        return None
    stored = DeckDefinition(digest=DeckDefinition.digest_of(deck), content=deck)
    DeckDefinition.objects.bulk_create([stored], ignore_conflicts=True)
    return stored


def _match_for_key(creator: User, idempotency_key: str, request: MatchRequest) -> Match | None:
    earlier = Match.objects.filter(creator=creator, idempotency_key=idempotency_key).first()
    if earlier and earlier.request_digest != request.digest():
        raise IdempotencyKeyReused
    return earlier


def _seat_for(entry: str, creator: User) -> Seat:
    match entry.split(":", 1):
        case ["me"]:
            return Seat(status=SeatStatus.TAKEN, user=creator)
        case ["invite" | "open" as status]:
            return Seat(status=status)
        case ["bot" | "user", _]:
            return seat_held_for(player_named(entry, field="seats"))
    raise BadField("seats", "A seat is me, bot:NAME, user:USERNAME, invite or open.")


def player_named(entry: str, *, field: str) -> User:
    """From `bot:NAME` or `user:USERNAME`."""
    kind, _, name = entry.partition(":")
    users = User.objects.named(name)
    if kind == "bot":
        if bot := users.filter(kind=UserKind.BUILTIN_BOT).first():
            return bot
        raise BadField(field, f"There is no bot {name!r}: see GET /bots.", "unknown_bot")
    if user := users.filter(is_active=True).first():
        return user
    raise BadField(field, f"There is no user {name!r}.", "unknown_user")


def seat_held_for(user: User) -> Seat:
    return Seat(status=SeatStatus.TAKEN if user.is_builtin_bot else SeatStatus.CHALLENGE, user=user)


def _check_players(seats: list[Seat], creator: User) -> None:
    if all(seat.has_builtin_bot for seat in seats):
        return
    if [seat.status for seat in seats if seat.user == creator] != [SeatStatus.TAKEN]:
        raise BadField("seats", 'You sit once, as "me", unless every seat is a built-in bot.')
    people = [seat.user_id for seat in seats if seat.user and not seat.has_builtin_bot]
    if len(set(people)) < len(people):
        raise BadField("seats", "Nobody can have two seats.")
