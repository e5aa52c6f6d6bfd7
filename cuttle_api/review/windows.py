"""The positions that a match's page comes with, and those that it fetches later."""

import json
from itertools import accumulate
from typing import Any

from cuttle_api.review.replays import position_for
from games.models import Match
from games.rules.referee import Standing, judge
from games.rules.values import Json
from games.selectors import entries_after, standing_at
from games.transitions import KEPT_EVERY, recall_standing

WINDOW = KEPT_EVERY
"""The positions in one fetch."""
EMBEDDED_BYTES = 50_000
"""The most that the positions in a page may weigh, unless one alone is heavier."""


class CompactEncoder(json.JSONEncoder):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**{**settings, "separators": (",", ":"), "ensure_ascii": False})


def positions_near(
    match: Match, standings: list[Standing], viewpoint: str, at: int
) -> dict[int, Json]:
    """By version: the one at `at`, and as many of the nearest as fit in the page."""
    positions: dict[int, Json] = {}
    size = 0
    for version in sorted(range(len(standings)), key=lambda each: abs(each - at)):
        position = position_for(match, standings[version], viewpoint)
        size += len(CompactEncoder().encode(position))
        if positions and size > EMBEDDED_BYTES:
            break
        positions[version] = position
    return positions


def positions_from(
    match: Match, viewpoint: str, start: int, last: int, is_damaged: bool
) -> dict[int, Json]:
    """By version: a window that begins at `start`, and goes no further than `last`."""
    # What was cached before the damage need not be what the page's own replay found.
    standing = (standing_at if is_damaged else recall_standing)(match, start)
    end = min(start + WINDOW - 1, last)
    standings = accumulate(
        entries_after(match, start).defer("events")[: end - start],
        lambda before, entry: judge(match.rules, before, entry.act).standing,
        initial=standing,
    )
    return {
        version: position_for(match, each, viewpoint)
        for version, each in enumerate(standings, start)
    }
