"""A player's matches, ratings, timeouts and tournaments, for their page."""

from typing import Any

from django.db.models import F

from accounts.models import User
from cuttle_api.review.wording import outcome_for
from games.models import Seat, Tournament
from games.ratings.serializers import present_rating
from games.rules.referee import ABORT, TIMEOUT
from games.selectors import matches_of, with_seats

MATCHES_SHOWN = 20


def play_panels(player: User, *, only_annulled: bool) -> dict[str, Any]:
    """For the panels that `player.html` includes."""
    late = Seat.objects.filter(
        user=player, match__moves__kind__in=[TIMEOUT, ABORT], match__moves__seat=F("number")
    )
    matches = matches_of(player).defer("snapshot").order_by("-created_at")
    if only_annulled:
        matches = matches.filter(annulled=True)
    return {
        "matches": [
            (match, outcome_for(player, match)) for match in with_seats(matches)[:MATCHES_SHOWN]
        ],
        "only_annulled": only_annulled,
        "ratings": [present_rating(rating) for rating in player.ratings.order_by("ruleset")],
        "timeouts": late.count(),
        "organised": Tournament.objects.filter(organiser=player).order_by("-created_at")[
            :MATCHES_SHOWN
        ],
    }
