import hashlib
import json
from functools import lru_cache

from django.db import models

from games.rules.catalogue import find_ruleset
from games.rules.interface import AnyRules
from games.rules.values import Json


class DeckDefinition(models.Model):
    """A deck's cards as they were when a match chose them. A changed deck is another row."""

    digest = models.CharField(primary_key=True, max_length=64)
    content = models.JSONField()

    def __str__(self) -> str:
        return str(self.content["name"])

    @staticmethod
    def digest_of(content: Json) -> str:
        return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


@lru_cache(maxsize=256)
def bound_rules(
    ruleset: str,
    version: int,
    options: frozenset[tuple[str, bool | str]],
    seat_count: int,
    deck_digest: str | None,
) -> AnyRules:
    """Cached, so that a move neither reads a definition nor builds its cards."""
    content = DeckDefinition.objects.get(digest=deck_digest).content if deck_digest else None
    return find_ruleset(ruleset, version).rules(dict(options), seat_count, content)
