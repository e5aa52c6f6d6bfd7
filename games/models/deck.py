import hashlib
import json
import uuid
from functools import lru_cache

from django.db import models
from django.utils import timezone

from accounts.models import User
from games.rules.catalogue import find_ruleset
from games.rules.handicaps import Handicap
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


class OwnDeck(models.Model):
    """A deck that a user made. Only they can see it here, or choose it for a match."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(User, models.CASCADE, related_name="decks")
    source = models.TextField(help_text="The text of its deck file.")
    definition = models.JSONField(help_text="What that text was read as.")
    created_at = models.DateTimeField(default=timezone.now)
    updated_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return str(self.definition["name"])


@lru_cache(maxsize=256)
def bound_rules(
    ruleset: str,
    version: int,
    options: frozenset[tuple[str, bool | str]],
    seat_count: int,
    deck_digest: str | None,
    handicap: Handicap = (),
) -> AnyRules:
    """Cached, so that a move neither reads a definition nor builds its cards."""
    content = DeckDefinition.objects.get(digest=deck_digest).content if deck_digest else None
    rules = find_ruleset(ruleset, version).rules(dict(options), seat_count, content)
    return rules.with_handicap(handicap) if handicap else rules
