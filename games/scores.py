"""The score of a series or of a chain of rematches, told to one reader."""

from collections.abc import Sequence

from games.models import Match, Status
from games.rules.values import Json
from games.rules.words import Names, listed
from games.series import Series, running_wins, series_shown_in


def present_series(match: Match, names: Names) -> Json | None:
    if match.series_id is None:
        return None
    series = series_shown_in(match)
    index, sides = series.index_of(match), series.sides_in(match)
    wins = [series.wins[side] for side in sides]
    winners = [seat for seat, side in enumerate(sides) if side == series.winner]
    status = _status(match, series)
    return {
        "id": str(match.series_id),
        "best_of": series.best_of,
        "game": index + 1,
        "wins": wins,
        "status": status,
        "winners": winners,
        "next_match_id": next((game.match_id for game in series.games[index + 1 :]), None),
        "summary": _summary(match, series, status, wins, winners, names),
    }


def present_rematch_score(match: Match, names: Names) -> Json | None:
    if match.rematch_score is None:
        return None
    wins = running_wins(match)
    summary = _who_leads(match, wins, names)
    return {"match": match.rematch_score["match"], "wins": wins, "summary": summary}


def _status(match: Match, series: Series) -> str:
    if match.status == Status.WAITING:
        return "waiting"
    if series.is_cancelled or not match.is_dealt:
        return "cancelled"
    return "finished" if series.is_over else "active"


def _summary(
    match: Match, series: Series, status: str, wins: list[int], winners: list[int], names: Names
) -> str:
    score = _score(match, wins)
    if status == "cancelled":
        return (
            f"The series was called off at {score}." if any(wins) else "The series was called off."
        )
    if status != "finished":
        return _who_leads(match, wins, names)
    if not winners:
        return f"The series ended level, {score}."
    how = score if series.forfeited_by is None else "by forfeit"
    if names.reader is None or names.reader in winners:
        return f"{_subject(winners, names)} won the series {how}."
    return f"You lost the series {how}."


def _who_leads(match: Match, wins: list[int], names: Names) -> str:
    leaders = [seat for seat, count in enumerate(wins) if count == max(wins)]
    if len(set(match.rules.teams)) == 1:
        return f"{wins[0]} won so far."
    if len(leaders) == len(wins):
        return f"Level at {_score(match, wins)}."
    verb = "leads" if len(leaders) == 1 and names.reader not in leaders else "lead"
    return f"{_subject(leaders, names)} {verb} {_score(match, wins)}."


def _subject(seats: Sequence[int], names: Names) -> str:
    first, *others = sorted(seats, key=names.is_reader, reverse=True)
    return listed([names.who(first), *map(names.whom, others)])


def _score(match: Match, wins: list[int]) -> str:
    """One number a side, the highest first."""
    by_side = dict(zip(match.rules.teams, wins, strict=True))
    return "\N{EN DASH}".join(map(str, sorted(by_side.values(), reverse=True)))
