"""Finding a match."""

from typing import Any

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest

from accounts.models import BOT_KINDS
from cuttle_api.review import links, wording
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.search import terms_of
from cuttle_api.review.visibility import reports_for
from games.models import Match, Seat
from games.rules.catalogue import RULESETS_BY_GAME
from games.selectors import with_seats

_Choices = dict[str, tuple[str, dict[str, Any]]]
"""By its value in the address: a choice's label, and its lookups."""


def _filter(name: str, choices: _Choices) -> type[admin.SimpleListFilter]:
    """With fixed choices: Django's own would scan the table for them."""

    class Filter(admin.SimpleListFilter):
        title = parameter_name = name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(value, label) for value, (label, _) in choices.items()]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            _, lookups = choices.get(self.value() or "", ("", {}))
            return queryset.filter(**lookups)

    return Filter


def _yes_or_no(column: str) -> _Choices:
    return {"yes": ("Yes", {column: True}), "no": ("No", {column: False})}


_GAMES: _Choices = {
    game: (wording.ruleset_name(game), {"ruleset__in": rulesets})
    for game, rulesets in RULESETS_BY_GAME.items()
}
_ENDINGS: _Choices = {
    ending: (label, {"end_reason": ending}) for ending, label in wording.ENDINGS.items()
}


class MatchList(ReviewAdmin):
    list_display = [
        "players",
        "outcome",
        "ruleset_name",
        "rated",
        "moves",
        "reported",
        "created_at",
        "short_id",
    ]
    list_filter = [
        _filter("game", _GAMES),
        "status",
        "created_at",
        _filter("annulled", _yes_or_no("annulled")),
        _filter("reported", _yes_or_no("is_reported")),
        "rated",
        _filter("bots", _yes_or_no("has_bots")),
        _filter("ending", _ENDINGS),
    ]
    ordering = ["-created_at", "-id"]
    sortable_by = ["created_at"]
    search_fields = ["id"]
    search_help_text = "A link, an invitation code, an id or its first 8 digits; or usernames."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        bots = Seat.objects.filter(match=OuterRef("id"), user__kind__in=BOT_KINDS)
        reports = reports_for(staff_of(request)).filter(match=OuterRef("id"))
        matches = with_seats(Match.objects.defer("snapshot", "seed", "arranged_deck"))
        return matches.alias(has_bots=Exists(bots)).annotate(is_reported=Exists(reports))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        for term in terms_of(search_term, staff_of(request)):
            queryset = queryset.filter(id__in=term.matches.values("id"))
        return queryset, False

    def players(self, match: Match) -> str:
        return links.players_of(match)

    @admin.display(description="id")
    def short_id(self, match: Match) -> str:
        return links.short_id(match)

    @admin.display(description="rule set")
    def ruleset_name(self, match: Match) -> str:
        return wording.ruleset_name(match.ruleset)

    def outcome(self, match: Match) -> str:
        return wording.outcome_of(match)

    def moves(self, match: Match) -> int:
        return match.version

    def reported(self, match: Any) -> str:
        return "Reported" if match.is_reported else ""
