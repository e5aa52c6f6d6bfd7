"""The evidence on a player, beside that on the server's other players."""

from typing import Any, NamedTuple

from django.db.models import Q

from accounts.models import BOT_KINDS, User
from bots.fair_play import screening
from bots.fair_play.feeding import WITHIN, feeders_of
from bots.models import Finding, Screening
from bots.strategies.evidence import LIMITS, MATCHES, Evidence
from cuttle_api.review.visibility import of_own_match
from cuttle_api.review.wording import outcome_for, ruleset_name, time_taken
from games.models import Match, Report
from games.selectors import with_seats

PEER_MATCHES = 1000
UNKNOWN = "\N{EN DASH}"
_YARDSTICKS = {
    "shown": "Moves that suit the hidden hand",
    "reply": "Moves that foresee the rival's reply",
    "cards": "Moves that come out ahead in cards",
}


class Figure(NamedTuple):
    name: str
    meaning: str
    own: str
    others: str
    limit: str = ""
    is_outlier: bool = False


def fair_play_panel(staff: User, player: User) -> dict[str, Any] | None:
    """For the template `fair_play.html`. The reader's own matches are left out."""
    if player == staff or not screening.is_screened(player):
        return None
    screening.queue_recent_matches(player)
    rows = player.screenings.exclude(of_own_match(staff)).order_by("-ended_at")
    games = []
    for game in LIMITS:
        if done := list(rows.filter(game=game, is_done=True)[:MATCHES]):
            in_all = player.screenings.filter(game=game, is_done=True)[:MATCHES].count()
            games.append(_table(staff, player, game, [each.evidence for each in done], in_all))
    return {
        "is_on": screening.is_on(),
        "games": games,
        "waiting": rows.filter(is_done=False).count(),
        "batch": MATCHES,
        "feeders": feeders_of(player, left_out=of_own_match(staff)),
        "days": WITHIN.days,
    }


def finding_panel(staff: User, report: Report) -> dict[str, Any] | None:
    """For the template `finding.html`."""
    finding, player = Finding.objects.filter(report=report).first(), report.player
    if finding is None or player is None:
        return None
    others = Match.objects.exclude(of_own_match(staff, "id"))
    weighed = others.filter(id__in=finding.sums).values_list("id", flat=True)
    parts = [Evidence(**finding.sums[str(each)]) for each in weighed]
    matches = others.filter(id__in=finding.matches.values("id")).defer("snapshot")
    return {
        "table": _table(staff, player, finding.game, parts, len(finding.sums)) if parts else None,
        "feeders": finding.feeders.order_by("username"),
        "matches": [
            (match, outcome_for(player, match))
            for match in with_seats(matches.order_by("-ended_at"))
        ],
    }


def _table(
    staff: User, player: User, game: str, matches: list[Evidence], in_all: int
) -> dict[str, Any]:
    """`in_all` counts the reader's own matches too."""
    own = Evidence.total(matches)
    latest = Screening.objects.filter(game=game, is_done=True).order_by("-ended_at")
    others = latest.exclude(Q(user=player) | Q(user__kind__in=BOT_KINDS) | of_own_match(staff))
    peers = [Evidence(**sums) for sums in others.values_list("sums", flat=True)[:PEER_MATCHES]]
    may_use_a_program = player.kind in BOT_KINDS
    return {
        "name": ruleset_name(game),
        "count": len(matches),
        "left_out": in_all - len(matches),
        "peer_count": len(peers),
        "figures": _figures(game, own, Evidence.total(peers), len(peers), may_use_a_program),
    }


def _figures(
    game: str, own: Evidence, others: Evidence, peer_count: int, may_use_a_program: bool
) -> list[Figure]:
    limits = LIMITS[game]
    # A fit grows with the root of the number of matches.
    scale = (MATCHES / max(MATCHES, peer_count)) ** 0.5
    return [
        Figure(
            "Agreement with the bots",
            f"In {own.clear_choices} choices where one move was clearly best.",
            _shown(own.agreement, ".0%"),
            _shown(others.agreement, ".0%"),
        ),
        Figure(
            "Chance to win lost, a move",
            f"In {own.open_choices} choices while the game was open. Lower is stronger.",
            _shown(own.loss, ".2%"),
            _shown(others.loss, ".2%"),
            limit="" if may_use_a_program else f"under {limits.loss:.2%}",
            is_outlier=own.suggests_an_engine(game) and not may_use_a_program,
        ),
        Figure(
            "Time on a clear choice, and on a close one",
            "People tend to take longer when it is close. Someone who copies has no need to.",
            _times(own),
            _times(others),
        ),
        *(
            Figure(
                _YARDSTICKS[name],
                "A fair player scores about 0, and seldom over 3.",
                _shown(own.fit(name), "+.1f"),
                _shown((fit := others.fit(name)) and fit * scale, "+.1f"),
                limit=f"over +{limit}",
                is_outlier=(own.fit(name) or 0) > limit,
            )
            for name, limit in limits.fits.items()
        ),
    ]


def _shown(value: float | None, form: str) -> str:
    return UNKNOWN if value is None else format(value, form)


def _times(evidence: Evidence) -> str:
    clear, close = evidence.seconds_when_clear, evidence.seconds_when_close
    return f"{time_taken(clear)} and {time_taken(close)}" if clear and close else UNKNOWN
