"""What a result does to each seat's skill. A match keeps the version that rates it.

Never change a version or its numbers: an annulment has every stored result rated again.
"""

import math
from collections.abc import Callable
from itertools import combinations, cycle, islice
from statistics import fmean
from typing import NamedTuple

from openskill.models import PlackettLuce

_DEFAULT = PlackettLuce()
_WITHOUT_DRIFT = PlackettLuce(tau=0)

SIDE_SCORES = {
    ("cuttle", 2): (0.707, 0.293),
    ("cuttle-cards", 2): (0.401, 0.599),
    ("cuttle-traditional", 2): (0.412, 0.588),
    ("scuttle", 2): (0.561, 0.439),
    ("scuttle", 3): (0.364, 0.334, 0.302),
    ("scuttle", 4): (0.529, 0.471),
    ("scuttle", 5): (0.316, 0.057, 0.627),
}
"""By rule set and table size, each side's score between equal bots: see `cuttle bots seats`."""


class Skill(NamedTuple):
    mu: float = _DEFAULT.mu
    sigma: float = _DEFAULT.sigma


class Result(NamedTuple):
    ruleset: str
    teams: list[int]
    places: list[int]
    """By seat, as are the teams. Place 1 won or drew."""

    @property
    def sides(self) -> list[list[int]]:
        seats = range(len(self.teams))
        return [
            [seat for seat in seats if self.teams[seat] == team]
            for team in dict.fromkeys(self.teams)
        ]


def _version_1(result: Result, skills: list[Skill]) -> list[Skill]:
    """One Plackett-Luce update over all sides, which takes no account of seats."""
    sides = result.sides
    before = [[_DEFAULT.rating(*skills[seat]) for seat in side] for side in sides]
    after = _DEFAULT.rate(before, ranks=[result.places[side[0]] for side in sides])
    by_seat = {
        seat: Skill(each.mu, each.sigma)
        for side, rated in zip(sides, after, strict=True)
        for seat, each in zip(side, rated, strict=True)
    }
    return [by_seat[seat] for seat in range(len(skills))]


def _version_2(result: Result, skills: list[Skill]) -> list[Skill]:
    """The winner meets each loser in a duel that expects the seats' advantage.

    Losers do not meet each other, so losing never earns anything. Between equals, each duel's
    expected change is zero.
    """
    sides = result.sides
    scores = SIDE_SCORES.get((result.ruleset, len(skills)), [1] * len(sides))
    before = [Skill(mu, math.hypot(sigma, _DEFAULT.tau)) for mu, sigma in skills]
    after = list(before)
    for (one, one_score), (other, other_score) in combinations(zip(sides, scores, strict=True), 2):
        winners = [result.places[side[0]] == 1 for side in (one, other)]
        if not any(winners):
            continue
        # A team's skill is the sum of its members', so whoever plays two alone counts twice.
        size = max(len(one), len(other))
        seats = [seat for side in (one, other) for seat in islice(cycle(side), size)]
        rated = _duel([before[seat] for seat in seats], one_score / other_score, winners)
        for seat, new in dict(zip(seats, rated, strict=True)).items():
            old, so_far = before[seat], after[seat]
            after[seat] = Skill(so_far.mu + new.mu - old.mu, so_far.sigma * new.sigma / old.sigma)
    return after


def _duel(skills: list[Skill], odds: float, winners: list[bool]) -> list[Skill]:
    """The first half of `skills` against the second. Between equals, the first has these odds."""
    size = len(skills) // 2
    # The model's log-odds are the gap between the teams, divided by this.
    scale = math.sqrt(sum(each.sigma**2 for each in skills) + 2 * _DEFAULT.beta**2)
    bonuses = [math.log(odds) * scale / size] * size + [0.0] * size

    def rated(ranks: list[float]) -> list[Skill]:
        players = [
            _WITHOUT_DRIFT.rating(each.mu + bonus, each.sigma)
            for each, bonus in zip(skills, bonuses, strict=True)
        ]
        one, other = _WITHOUT_DRIFT.rate([players[:size], players[size:]], ranks=ranks)
        return [
            Skill(each.mu - bonus, each.sigma)
            for each, bonus in zip(one + other, bonuses, strict=True)
        ]

    # A draw is half a win and half a loss.
    outcomes = [
        rated(ranks) for ranks, won in zip(([1.0, 2.0], [2.0, 1.0]), winners, strict=True) if won
    ]
    return [mean_skill(list(each)) for each in zip(*outcomes, strict=True)]


def mean_skill(skills: list[Skill]) -> Skill:
    return Skill(fmean(each.mu for each in skills), fmean(each.sigma for each in skills))


FORMULAS: dict[int, Callable[[Result, list[Skill]], list[Skill]]] = {1: _version_1, 2: _version_2}
