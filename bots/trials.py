"""Bots play a user's deck at each table size, to show how long its games are and who wins them."""

from collections.abc import Callable, Iterator
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.services.locking import lock_active_user
from bots.leases import LEASE, compute, stopping
from bots.models import Trial
from bots.training.balance import measure_balance
from cuttle_api.core.errors import Conflict
from games.models import DeckDefinition, OwnDeck
from games.own_decks.services import deck_of
from games.rules.catalogue import CURRENT
from games.rules.values import Json

GAMES = 200
SECONDS = 8
"""No game begins after this long at one table size."""
MOST_SECONDS = 12
"""A game that is still going on then is given up."""


class TrialUnderWay(Conflict):
    default_code = "trial_under_way"
    default_detail = "Bots are trying another of your decks. Ask again when they have finished."


@transaction.atomic
def request_trial(*, owner: User, deck_id: UUID, admit: Callable[[], None]) -> tuple[Trial, bool]:
    """With whether it is new, and so needs a task. `admit` may refuse a new one by raising."""
    # A change to a deck takes the same lock.
    deck = deck_of(lock_active_user(owner), deck_id)
    earlier = Trial.objects.filter(deck=deck)
    if (trial := earlier.first()) and trial.status != "failed":
        return trial, False
    if Trial.objects.filter(deck__owner=owner, due_at__isnull=False).exists():
        raise TrialUnderWay
    admit()
    earlier.delete()
    due_at = timezone.now() + LEASE
    return Trial.objects.create(deck=deck, cards_digest=_cards_digest(deck), due_at=due_at), True


def drop_outdated_trial(deck: OwnDeck) -> None:
    """A worker that is playing it then finds no row for its result."""
    Trial.objects.filter(deck=deck).exclude(cards_digest=_cards_digest(deck)).delete()


def compute_trial(trial_id: UUID, attempts: int) -> bool:
    """One table size more. True if there is more to do."""
    if (deck := OwnDeck.objects.filter(trial=trial_id).first()) is None:
        return False
    row = Trial.objects.filter(id=trial_id)
    return compute(row, attempts, "tables", lambda done: _tables(deck.definition, len(done)), 1)


def _tables(definition: Json, done: int) -> Iterator[Json | None]:
    ruleset = CURRENT["scuttle"]
    for seats in ruleset.seat_counts[done:]:
        rules = ruleset.rules(ruleset.complete_options({}), seats, definition)
        found = measure_balance(
            rules, GAMES, SECONDS, lambda seconds: seconds > MOST_SECONDS or stopping.is_set()
        )
        table = {"seats": seats, "teams": list(rules.teams), **found._asdict()}
        yield table if found.games else None


def _cards_digest(deck: OwnDeck) -> str:
    return DeckDefinition.digest_of({"cards": deck.definition["cards"]})
