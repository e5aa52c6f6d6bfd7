"""Finding a match."""

import re
from contextlib import suppress
from typing import Any
from uuid import UUID

from django.contrib import admin
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest

from accounts.models import BOT_KINDS, User
from cuttle_api.review.actions import staff_of
from cuttle_api.review.admin.base import ReviewAdmin
from cuttle_api.review.visibility import reports_for
from games.models import Match, Seat
from games.models.match import ABORT_REASONS, RESULT_REASONS
from games.rules.catalogue import RULESETS_BY_GAME
from games.selectors import matches_of, with_seats


def _filter(name: str, choices: dict[str, dict[str, Any]]) -> type[admin.SimpleListFilter]:
    """With fixed choices: Django's own would scan the table for them."""

    class Filter(admin.SimpleListFilter):
        title = parameter_name = name

        def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
            return [(choice, choice.replace("_", " ")) for choice in choices]

        def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
            return queryset.filter(**choices.get(self.value() or "", {}))

    return Filter


_GAMES = {game: {"ruleset__in": rulesets} for game, rulesets in RULESETS_BY_GAME.items()}
_ENDINGS = {ending: {"end_reason": ending} for ending in (*RESULT_REASONS, *ABORT_REASONS)}


class MatchList(ReviewAdmin):
    list_display = [
        "id",
        "ruleset",
        "players",
        "status",
        "end_reason",
        "rated",
        "version",
        "reported",
        "created_at",
    ]
    list_filter = [
        _filter("game", _GAMES),
        "status",
        "created_at",
        _filter("ending", _ENDINGS),
        "rated",
        _filter("bots", {"yes": {"has_bots": True}, "no": {"has_bots": False}}),
        _filter("reported", {"yes": {"is_reported": True}, "no": {"is_reported": False}}),
    ]
    ordering = ["-created_at", "-id"]
    sortable_by = ["created_at"]
    search_fields = ["id"]
    search_help_text = "A match's id, link or first 8 digits; or one or more usernames."

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        bots = Seat.objects.filter(match=OuterRef("id"), user__kind__in=BOT_KINDS)
        reports = reports_for(staff_of(request)).filter(match=OuterRef("id"))
        matches = with_seats(Match.objects.defer("snapshot", "seed", "arranged_deck"))
        return matches.alias(has_bots=Exists(bots)).annotate(is_reported=Exists(reports))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        for word in search_term.lower().split()[:5]:
            word = word.rstrip("/").rpartition("/")[2]
            queryset = queryset.filter(id__in=_found_by(word).values("id"))
        return queryset, False

    def players(self, match: Match) -> str:
        return ", ".join(
            seat.user.label if seat.user else f"({seat.status})" for seat in match.seat_list
        )

    @admin.display(boolean=True)
    def reported(self, match: Any) -> bool:
        return bool(match.is_reported)


def _found_by(word: str) -> QuerySet[Match]:
    digits = word.replace("-", "")
    player = User.objects.named(word).first() if word.isprintable() else None
    with suppress(ValueError):
        player = player or User.objects.filter(id=UUID(word)).first()
    if player:
        return matches_of(player)
    if re.fullmatch("[0-9a-f]{8,32}", digits):
        return Match.objects.filter(id__range=[UUID(digits.ljust(32, fill)) for fill in "0f"])
    return Match.objects.none()
