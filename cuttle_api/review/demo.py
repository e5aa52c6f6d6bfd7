"""Three weeks of believable play, made through the ordinary services."""

from datetime import timedelta
from random import Random

from django.contrib.auth.hashers import make_password
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from bots.strategies import STRATEGIES, Turn
from cuttle_api.core import clock
from cuttle_api.review.models import Tally
from games.models import Match, Report, Source
from games.orders.services import carry_out_order, set_default_orders
from games.reports.services import report_match
from games.rules.referee import RESIGN
from games.services.creation import MatchRequest, create_match
from games.services.moves import declare, play_move
from games.services.revisions import lock_match
from games.services.seating import join_match
from games.tasks import sweep_follow_ups

DAYS, MATCHES, LEFT_UNFINISHED = 21, 40, 4
SKILLS = {
    "saltmarsh": "medium", "kelpie": "medium", "barnacle": "medium", "lowtide": "medium",
    "inkwell": "medium", "driftwood": "easy", "mizzen": "easy", "plankton": "easy",
}  # fmt: skip
TABLES = [
    *[("cuttle", 2)] * 5,
    ("cuttle-cards", 2),
    ("cuttle-traditional", 2),
    ("scuttle", 2),
    ("scuttle", 1),
    ("scuttle", 4),
]


@transaction.atomic
def fill_with_demo() -> None:
    rng, now = Random(0), timezone.now()
    joined_at = now - timedelta(days=DAYS)
    players = [
        User.objects.create(username=name, password=make_password(None), created_at=joined_at)
        for name in SKILLS
    ]
    set_default_orders(user=players[0], orders={"resolve_without_two": True})
    for number, days_ago in enumerate(sorted(rng.uniform(0.1, DAYS) for _ in range(MATCHES))):
        with clock.fixed_at(now - timedelta(days=days_ago)):
            match = _start(rng, rng.sample(players, 4), *TABLES[number % len(TABLES)])
        match = _play(rng, match, most_moves=8 if number < LEFT_UNFINISHED else 150)
        if loser := _reporter_of(match):
            reason = "My rival always had the right answer. Could they see my hand?"
            with clock.fixed_at(match.updated_at):
                report_match(match_id=match.id, user=loser, reason=reason)
    sweep_follow_ups()
    Tally.objects.all().delete()


def _reporter_of(match: Match) -> User | None:
    """The loser of the first long match between people."""
    has_a_bot = any(seat.has_builtin_bot for seat in match.seat_list)
    is_a_long_duel = sorted(match.places) == [1, 2] and match.version > 15 and not has_a_bot
    return (
        match.seat_list[match.places.index(2)].user
        if is_a_long_duel and not Report.objects.exists()
        else None
    )


def _start(rng: Random, players: list[User], ruleset: str, seats: int) -> Match:
    host, *rivals = players[:seats]
    entries = [f"user:{rival.username}" for rival in rivals]
    if rivals and rng.random() < 0.35:
        entries[-1], rivals = f"bot:{rng.choice(['easy', 'medium'])}", rivals[:-1]
    request = MatchRequest(
        seats=["me", *entries], ruleset=ruleset, rated=seats > 1, visibility="public"
    )
    match = create_match(creator=host, request=request)
    for rival in rivals:
        match = join_match(match_id=match.id, user=rival)
    return match


def _play(rng: Random, match: Match, most_moves: int) -> Match:
    while (seat := match.to_act) is not None:
        is_automatic = match.bot_due_at or match.order_due_at
        if match.version >= most_moves and not is_automatic:
            break
        seconds = rng.uniform(0.02, 0.3) if is_automatic else rng.lognormvariate(1.8, 0.7)
        with clock.fixed_at(match.updated_at + timedelta(seconds=seconds)):
            _take_turn(rng, match, seat)
        match = lock_match(match.id)
    return match


def _take_turn(rng: Random, match: Match, seat: int) -> None:
    name, is_bot = str(match.seat_list[seat].user), match.seat_list[seat].has_builtin_bot
    if match.order_due_at:
        carry_out_order(match.id)
    elif not is_bot and match.version > 20 and rng.random() < 0.01:
        declare(match_id=match.id, player=seat, kind=RESIGN)
    else:
        move = STRATEGIES[SKILLS.get(name, name)](Turn.at(match.rules, match.standing.state, rng))
        source = Source.BOT if is_bot else Source.PLAYER
        play_move(match_id=match.id, player=seat, notation=str(move), source=source)
