"""Reads what staff type or paste into a search box: links, ids, invitation codes and usernames."""

import re
from dataclasses import dataclass
from urllib.parse import unquote
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import User
from cuttle_api.review.visibility import reports_for
from games.models import Match, Report, Tournament
from games.selectors import matches_of

MAX_WORDS = 10
_JOINING_WORDS = {"v", "vs", "versus", "against", "and", "with"}
_NAME_IN_LINK = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|/(?:invites?|player|users)/@?([\w.-]+)",
    re.IGNORECASE | re.ASCII,
)


@dataclass(frozen=True)
class Term:
    """One word of a search, and all that it names."""

    word: str
    players: list[UUID]
    reports: list[Report]
    tournaments: list[UUID]
    matches: QuerySet[Match]
    """Its own, and those of its player, tournament or report."""

    def names_nothing(self) -> bool:
        return not (self.players or self.reports or self.tournaments or self.matches.exists())


def terms_of(text: str, staff: User) -> list[Term]:
    """A row must fit every term."""
    if not text.strip():
        return []
    return [_term(word, staff) for word in _words_of(text)[:MAX_WORDS]]


def _words_of(text: str) -> list[str]:
    # A link is enough by itself, and often comes with the sentence around it.
    for piece in unquote(text).split():
        if "/" in piece and (found := _NAME_IN_LINK.search(piece)):
            return [found[1] or found[0]]
    words = [each for each in re.findall(r"[\w.-]+", text.replace("(bot)", "")) if each.strip(".-")]
    between = [each for each in words[1:-1] if each.lower().rstrip(".") not in _JOINING_WORDS]
    return [*words[:1], *between, *words[1:][-1:]] or [text.strip()]


def _term(word: str, staff: User) -> Term:
    bare = word.strip(".")
    span = _ids_beginning(bare)
    by_id = Q(id__range=span) if span else Q(id__in=[])
    # A username may itself end in a full stop.
    player = (
        User.objects.named(word).first()
        or User.objects.named(bare).first()
        or User.objects.filter(by_id).first()
    )
    reports = list(reports_for(staff).filter(by_id))
    tournaments = list(
        Tournament.objects.filter(by_id | Q(invite_code=bare)).values_list("id", flat=True)
    )
    found = Match.objects.filter(
        by_id
        | Q(invite_code=bare)
        | Q(id__in=[report.match_id for report in reports])
        | Q(tournament__in=tournaments)
    )
    if player:
        found = Match.objects.filter(
            id__in=matches_of(player).values("id").union(found.values("id"))
        )
    return Term(bare, [player.id] if player else [], reports, tournaments, found)


def _ids_beginning(word: str) -> tuple[UUID, UUID] | None:
    digits = word.replace("-", "").lower()
    if not re.fullmatch("[0-9a-f]{8,32}", digits):
        return None
    return UUID(digits.ljust(32, "0")), UUID(digits.ljust(32, "f"))
