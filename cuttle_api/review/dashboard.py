"""The front page's figures. None reads more as the store grows."""

from collections import Counter, defaultdict
from typing import Any

from django.utils import timezone

from accounts.models import User, UserKind
from cuttle_api.monitoring import backlog
from cuttle_api.review.models import Tally
from cuttle_api.review.tallies import recent_tallies
from cuttle_api.review.visibility import reports_for
from cuttle_api.review.wording import table_name, work_name
from games.models import Downtime, Match, Report, Seat, Status

RECENT_RESULTS = 500
CHART_HEIGHT = 100


def dashboard(staff: User) -> dict[str, Any]:
    tallies = recent_tallies(timezone.now())
    finished = Match.objects.filter(status=Status.FINISHED).order_by("-created_at")
    latest = list(finished.values_list("id", "ruleset", "places", "annulled")[:RECENT_RESULTS])
    results = [(id_, ruleset, places) for id_, ruleset, places, annulled in latest if not annulled]
    waiting = reports_for(staff).exclude(status=Report.Status.CLOSED)
    return {
        "charts": [_chart(tallies, "matches"), _chart(tallies, "moves")],
        "result_count": len(results),
        "annulled_count": len(latest) - len(results),
        "results": _by_ruleset_and_seat(results),
        "bots": _bot_scores(results),
        "bot_delay": backlog.bot_delay_quantiles(),
        "overdue": [(work_name(row.work), row) for row in backlog.overdue_work()],
        "downtimes": Downtime.objects.order_by("-id")[:3],
        "report_count": waiting.count(),
        "reports": waiting.select_related("reporter").order_by("created_at")[:5],
    }


def _chart(tallies: list[Tally], counted: str) -> dict[str, Any]:
    counts = [getattr(tally, counted) for tally in tallies]
    heights = [round(CHART_HEIGHT * count / max(*counts, 1)) for count in counts]
    bars = [
        {
            "x": 10 * place,
            "y": CHART_HEIGHT - height,
            "height": height,
            "day": tally.day,
            "count": count,
        }
        for place, (tally, count, height) in enumerate(zip(tallies, counts, heights, strict=True))
    ]
    return {"name": counted, "total": sum(counts), "most": max(counts), "bars": bars}


def _by_ruleset_and_seat(results: list[tuple[Any, str, list[int]]]) -> list[dict[str, Any]]:
    tables = defaultdict(list)
    for _, ruleset, places in results:
        tables[ruleset, len(places)].append(places)
    return [
        {
            "table": table_name(ruleset, seat_count),
            "played": len(played),
            "firsts": [
                f"{column.count(1) / len(played):.0%}" for column in zip(*played, strict=True)
            ],
        }
        for (ruleset, seat_count), played in sorted(tables.items())
    ]


def _bot_scores(results: list[tuple[Any, str, list[int]]]) -> list[tuple[str, int, str]]:
    places = {match_id: by_seat for match_id, _, by_seat in results if by_seat}
    seats = Seat.objects.filter(match__in=places, user__kind=UserKind.BUILTIN_BOT)
    played: Counter[str] = Counter()
    first: Counter[str] = Counter()
    for match_id, number, name in seats.values_list("match", "number", "user__username"):
        played[name] += 1
        first[name] += places[match_id][number] == 1
    return [(name, count, f"{first[name] / count:.0%}") for name, count in played.most_common()]
