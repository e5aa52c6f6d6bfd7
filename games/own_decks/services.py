from uuid import UUID, uuid4, uuid5

from django.db import transaction

from accounts.errors import GuestNotAllowed
from accounts.models import User, UserKind
from accounts.services.locking import lock_active_user
from cuttle_api.core import clock
from games.errors import IdempotencyKeyReused
from games.models import OwnDeck
from games.own_decks.errors import NoSuchDeck, TooManyDecks
from games.own_decks.limits import MOST_DECKS
from games.rules.values import Json


def deck_of(owner: User, deck_id: UUID) -> OwnDeck:
    if (deck := owner.decks.filter(id=deck_id).first()) is None:
        raise NoSuchDeck
    return deck


def refuse_guest(user: User) -> None:
    if user.kind == UserKind.GUEST:
        raise GuestNotAllowed("Guests can't make decks. Claim your account first.")


@transaction.atomic
def create_deck(
    *, owner: User, source: str, definition: Json, idempotency_key: str | None = None
) -> OwnDeck:
    owner = lock_active_user(owner)
    # The id stands for the key, which then needs no column.
    deck_id = uuid5(owner.id, idempotency_key) if idempotency_key else uuid4()
    if earlier := owner.decks.filter(id=deck_id).first():
        if earlier.source != source:
            raise IdempotencyKeyReused
        return earlier
    if owner.decks.count() >= MOST_DECKS:
        raise TooManyDecks
    now = clock.now()
    return owner.decks.create(
        id=deck_id, source=source, definition=definition, created_at=now, updated_at=now
    )


@transaction.atomic
def replace_deck(*, owner: User, deck_id: UUID, source: str, definition: Json) -> OwnDeck:
    deck = deck_of(lock_active_user(owner), deck_id)
    deck.source, deck.definition, deck.updated_at = source, definition, clock.now()
    deck.save()
    return deck


@transaction.atomic
def delete_deck(*, owner: User, deck_id: UUID) -> None:
    deck_of(lock_active_user(owner), deck_id).delete()
