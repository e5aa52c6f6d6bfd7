"""Each player's results so far, and the table that is made of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from games.tournaments.formats.base import Field, Pairing, Standing


class Result(NamedTuple):
    """A finished pairing, as one of its players sees it."""

    round: int
    opponent: int | None
    points: float
    is_first: bool
    is_played: bool
    """Neither a bye nor a forfeit."""


@dataclass(frozen=True)
class Record:
    results: list[Result]
    """The earliest first."""

    @property
    def points(self) -> float:
        return sum((result.points for result in self.results), 0.0)

    @property
    def opponents(self) -> set[int]:
        return {result.opponent for result in self.results if result.opponent is not None}

    @property
    def byes(self) -> int:
        return sum(result.opponent is None for result in self.results)

    @property
    def seats(self) -> list[int]:
        """1 for the first seat and -1 for the second, in each pairing that was played."""
        return [1 if result.is_first else -1 for result in self.results if result.is_played]

    def count(self, points: float) -> int:
        return sum(result.points == points for result in self.results)


def bye(round: int, table: int, player: int) -> Pairing:
    return Pairing(round, table, (player,), is_finished=True, winner=player)


def records_of(players: Iterable[int], pairings: Iterable[Pairing]) -> dict[int, Record]:
    records = {player: Record([]) for player in players}
    for pairing in sorted((p for p in pairings if p.is_finished), key=lambda p: p.round):
        first, second = (*pairing.players, None)[:2]
        is_played = second is not None and not pairing.is_forfeit
        for player, opponent in ((first, second), (second, first)):
            if player is not None and player in records:
                points = 0.5 if pairing.is_draw else float(pairing.winner == player)
                result = Result(pairing.round, opponent, points, player == first, is_played)
                records[player].results.append(result)
    return records


def ranked(
    field: Field,
    records: Mapping[int, Record],
    merits: Mapping[int, tuple[float, ...]],
    tie_breaks: Mapping[int, dict[str, float]],
) -> list[Standing]:
    """The greatest merit first, then by tie-breaks. Equals share a rank, and are listed by seed."""
    keys = {
        player: (player not in field.removed, *merits[player], *tie_breaks[player].values())
        for player in records
    }
    ranks: dict[tuple[float, ...], int] = {}
    standings = []
    for place, player in enumerate(sorted(records, key=keys.__getitem__, reverse=True), 1):
        rank, record = ranks.setdefault(keys[player], place), records[player]
        won, drawn, lost = record.count(1), record.count(0.5), record.count(0)
        standings.append(
            Standing(rank, player, record.points, won, drawn, lost, tie_breaks[player])
        )
    return standings
