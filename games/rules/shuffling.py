"""Seeds and shuffles. Stored matches replay through this code, so it can never change."""

import hashlib
import hmac
import secrets
from collections.abc import Iterable

from games.rules.values import Cards


def new_seed() -> str:
    return secrets.token_hex(32)


def hash_seed(seed: str) -> str:
    return hashlib.sha256(seed.encode()).hexdigest()


def shuffled(cards: Iterable[str], seed: str, number: int = 0) -> Cards:
    """A game's `number`th shuffle: the cards, sorted by a keyed hash of their names.

    The order in which they came plays no part, and without the seed no shuffle says
    anything about another.
    """
    key = seed.encode()
    return tuple(
        sorted(cards, key=lambda card: hmac.digest(key, f"{number}:{card}".encode(), "sha256"))
    )
