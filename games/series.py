"""The score of a series. Its two sides are 0 and 1, whichever seats they have in a game."""

from dataclasses import asdict, dataclass, replace
from typing import Self

from games.models import Match, Status
from games.rules.values import Json

MAX_BEST_OF = 7
MAX_ADDED_GAMES = 3
"""In place of those that count for nobody."""
SERIES_STATUSES = ("waiting", "active", "finished", "cancelled")


@dataclass(frozen=True)
class Game:
    match_id: str
    first_side: int = 0
    """The side that has seat 0."""
    has_ended: bool = False
    winner: int | None = None


@dataclass(frozen=True, kw_only=True)
class Series:
    """Each of its matches stores a copy, so that a view or a move needs no other row."""

    best_of: int
    games: tuple[Game, ...]
    forfeited_by: int | None = None
    is_cancelled: bool = False
    is_closed: bool = False
    """It was over when last stored, and an annulment can't reopen it."""

    @classmethod
    def stored_in(cls, match: Match) -> Self:
        stored = match.series or {"games": [{"match_id": str(match.id)}]}
        games = tuple(Game(**each) for each in stored["games"])
        return cls(**{**stored, "games": games}, best_of=match.best_of)

    def dump(self) -> Json:
        return {
            "games": [asdict(each) for each in self.games],
            "forfeited_by": self.forfeited_by,
            "is_cancelled": self.is_cancelled,
            "is_closed": self.is_over,
        }

    @property
    def wins(self) -> list[int]:
        return [sum(game.winner == side for game in self.games) for side in (0, 1)]

    @property
    def games_left(self) -> int:
        played = sum(game.has_ended for game in self.games)
        return min(self.best_of - sum(self.wins), self.best_of + MAX_ADDED_GAMES - played)

    @property
    def is_over(self) -> bool:
        if self.is_closed or self.is_cancelled or self.forfeited_by is not None:
            return True
        lead = abs(self.wins[0] - self.wins[1])
        return self.games[-1].has_ended and (lead > self.games_left or not self.games_left)

    @property
    def winner(self) -> int | None:
        if self.forfeited_by is not None:
            return 1 - self.forfeited_by
        if self.is_cancelled or not self.is_over or self.wins[0] == self.wins[1]:
            return None
        return self.wins.index(max(self.wins))

    @property
    def next_game_decides(self) -> bool:
        """In an odd series. In an even one, each side starts as often as the other."""
        return self.best_of % 2 == 1 and self.games_left == 1 and self.wins[0] == self.wins[1]

    def index_of(self, match: Match) -> int:
        return [game.match_id for game in self.games].index(str(match.id))

    def sides_in(self, match: Match) -> list[int]:
        """By seat."""
        first_side, teams = self.games[self.index_of(match)].first_side, match.rules.teams
        return [first_side if team == teams[0] else 1 - first_side for team in teams]

    def counting(self, match: Match) -> Self:
        """With this game's result as it now stands."""
        if match.status != Status.FINISHED:
            return self
        winners = [self.sides_in(match)[seat] for seat in match.winning_seats]
        games, index = list(self.games), self.index_of(match)
        games[index] = replace(games[index], has_ended=True, winner=winners[0] if winners else None)
        return replace(self, games=tuple(games))


def series_shown_in(match: Match) -> Series:
    """A result shows at once. A timeout may be a no-show, which only the follow-up finds out."""
    series = Series.stored_in(match)
    return series if match.end_reason == "timeout" else series.counting(match)


def running_wins(match: Match) -> list[int]:
    """By seat, over a chain of rematches up to and with this one. A series counts once."""
    winners = match.winning_seats
    if match.series_id:
        series = series_shown_in(match)
        sides = enumerate(series.sides_in(match))
        winners = [seat for seat, side in sides if side == series.winner]
    before = match.rematch_score["wins"] if match.rematch_score else [0] * match.seat_count
    return [wins + (seat in winners) for seat, wins in enumerate(before)]
