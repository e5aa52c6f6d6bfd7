"""Self-play, which gives each chosen afterstate a Q(lambda) target."""

from typing import NamedTuple

import numpy as np

from bots.strategies.appraisal import Appraiser, best_at_each_table
from bots.strategies.insight import MOST_KINDS, Flags, Ints, Rows, Tables
from bots.strategies.network import Floats

LAMBDA = 0.6
"""The weight of later returns in a target, against the network's next estimate."""
LONGEST_GAME = 140
# Exploration noise, in log-odds: mostly small, and now and then large enough to pick any move.
NEAR_MISS, ANYTHING = 0.15, 4.0
SHARE_OF_ANYTHING = 0.15
TASTE = 0.5


class Habits(NamedTuple):
    """How the players of a training stage behave."""

    eccentrics: float = 0
    """The share of games in which one seat has a random bias for each kind of move.

    A network that has met only itself misjudges the positions that other players reach.
    """
    readers: float = 0
    """The share of games in which one seat sees the other's hand, so that bluffs get called."""
    may_idle: bool = False
    """Whether a move that only repeats an earlier position is valued like any other."""
    impatience: float = 0
    """1 minus the discount factor. With no discount, both sides may wait for ever."""


class Examples(NamedTuple):
    rows: Rows
    targets: Floats

    @classmethod
    def joined(cls, parts: list["Examples"]) -> "Examples":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Step(NamedTuple):
    """One decision in each game that was still going."""

    games: Ints
    seats: Ints
    rows: Rows
    goes_on: Flags
    best_chances: Floats
    was_best: Flags


def play_games(
    appraiser: Appraiser,
    tables: Tables,
    habits: Habits,
    exploration: float,
    rng: np.random.Generator,
) -> Examples:
    """`exploration` is the share of decisions that get noise."""
    worths, steps = tables.worths(), list[Step]()
    games = np.arange(len(worths))
    biases, reads = _draw_players(len(worths), worths.shape[1], habits, rng)
    odds = [1 - exploration, *exploration * np.array([1 - SHARE_OF_ANYTHING, SHARE_OF_ANYTHING])]
    while len(games) and len(steps) < LONGEST_GAME:
        seats = tables.actors()
        prospects = tables.read_by_actors(reads[games, seats]).prospects()
        prospects.is_idle[:] &= not habits.may_idle
        chances = appraiser.chances(prospects)
        noise_scales = rng.choice([0, NEAR_MISS, ANYTHING], len(games), p=odds)[prospects.tables]
        logits = np.log((chances + 1e-6) / (1 + 1e-6 - chances))
        logits += biases[games, seats][prospects.tables, prospects.kinds]
        logits += noise_scales * rng.standard_normal(len(chances))
        best, chosen = (best_at_each_table(prospects, each) for each in (chances, logits))
        goes_on, was_best = np.isnan(prospects.endings), chances[best] - chances[chosen] < 0.005
        rows = prospects.rows[chosen]
        steps.append(Step(games, seats, rows, goes_on[chosen], chances[best], was_best))
        tables = tables.after(prospects.moves[chosen])
        worths[games] = tables.worths()
        going = np.flatnonzero(np.isnan(worths[games, 0]))
        tables, games = tables.copies(going), games[going]
    return _examples(steps, worths, habits.impatience)


def _draw_players(
    games: int, seats: int, habits: Habits, rng: np.random.Generator
) -> tuple[Floats, Flags]:
    """By game and seat: its bias for each kind of move, and whether it sees hands."""
    unusual_seats = np.arange(games) % seats
    eccentric = np.flatnonzero(rng.random(games) < habits.eccentrics * (seats > 1))
    unusual_seats[eccentric] = rng.integers(seats, size=len(eccentric))
    biases = np.zeros((games, seats, MOST_KINDS), np.float32)
    biases[eccentric, unusual_seats[eccentric]] = rng.normal(0, TASTE, (len(eccentric), MOST_KINDS))
    reads = unusual_seats[:, None] == np.arange(seats)
    reads[round(games * habits.readers) :] = False
    return biases, reads


def _examples(steps: list[Step], later: Floats, impatience: float) -> Examples:
    """Watkins's Q(lambda), back from the results along each seat's own decisions."""
    examples = []
    for games, seats, rows, goes_on, best, was_best in reversed(steps):
        targets = np.where(np.isnan(later[games, seats]), best, later[games, seats])
        examples.append(Examples(rows[goes_on], targets[goes_on]))
        later[games, seats] = (1 - impatience) * (best + LAMBDA * was_best * (targets - best))
    return Examples.joined(examples)
