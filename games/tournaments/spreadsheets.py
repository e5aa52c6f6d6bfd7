"""Results as CSV, in which no cell is a formula."""

import io
from collections.abc import Iterable, Sequence

from defusedcsv import csv

from games.models import Tournament
from games.tournaments.presenters import Roster, present_standings
from games.tournaments.selectors import State

_STANDING = ("rank", "username", "name", "points", "won", "drawn", "lost", "seed", "status")


def standings_csv(tournament: Tournament) -> bytes:
    standings = present_standings(tournament)
    tie_breaks = [each["name"] for row in standings[:1] for each in row["tie_breaks"]]
    rows = (
        [*(row[name] for name in _STANDING), *(each["value"] for each in row["tie_breaks"])]
        for row in standings
    )
    return _csv([*_STANDING, *tie_breaks], rows)


def pairings_csv(state: State) -> bytes:
    roster = Roster(state.entrants)

    def person(entrant_id: int | None) -> list[str]:
        user = state.entrants[entrant_id].user if entrant_id else None
        return [user.username, user.display_name] if user else ["", ""]

    header = (
        *("round", "table", "first_username", "first_name", "second_username", "second_name"),
        *(
            "first_wins",
            "second_wins",
            "winner_username",
            "winner_name",
            "status",
            "reason",
            "summary",
        ),
    )
    rows = (
        [
            *(each.round, each.table, *person(each.first_id), *person(each.second_id)),
            *(each.wins if each.second_id else ["", ""]),
            *(*person(each.winner_id), each.status, each.reason, roster.pairing(each)["summary"]),
        ]
        for each in state.pairings
    )
    return _csv(header, rows)


def _csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    # Text is always quoted, since a spreadsheet may also split cells at a semicolon.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows([header, *rows])
    # Without the byte order mark, Excel does not read it as UTF-8.
    return text.getvalue().encode("utf-8-sig")
