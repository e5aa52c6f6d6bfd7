"""Links between the dashboard's pages, each labelled with what it leads to."""

from django.db.models import Prefetch
from django.urls import reverse
from django.utils.html import format_html

from accounts.models import User
from cuttle_api.review.wording import player_name, seat_name
from games.models import Match
from games.selectors import with_seats


def prefetch_match() -> "Prefetch[str]":
    """Enough of each row's match for `match_link`."""
    return Prefetch("match", with_seats(Match.objects.only("id")))


def players_of(match: Match) -> str:
    return ", ".join(map(seat_name, match.seat_list))


def short_id(match: Match) -> str:
    return match.id.hex[:8]


def match_link(match: Match) -> str:
    page = reverse("admin:games_match_change", args=[match.id])
    return format_html('<a href="{}">{} ({})</a>', page, players_of(match), short_id(match))


def player_link(player: User) -> str:
    page = reverse("admin:accounts_user_change", args=[player.id])
    return format_html('<a href="{}">{}</a>', page, player_name(player))
