"""Whether positions that the analysis gives 70% are won 70% of the time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from loky import cpu_count

from bots.strategies.insight import worth_of
from bots.strategies.review import review_move
from bots.training.arena import Table, play_game

BANDS = 10
SHARE_OF_POSITIONS = 0.15
"""A game's positions share one result, so more games tell more than more of each."""


class Band(NamedTuple):
    positions: int
    given: float
    won: float


def forecasts(
    table: Table, level: str, games: int, seed: str
) -> Iterator[list[tuple[float, float]]]:
    with ProcessPoolExecutor(cpu_count()) as pool:
        seeds = [f"calibration {seed} {number}" for number in range(games)]
        yield from pool.map(partial(_forecasts_in_a_game, table, level), seeds)


def _forecasts_in_a_game(table: Table, level: str, seed: str) -> list[tuple[float, float]]:
    rules, rng, found = table.rules(), Random(seed), []
    *played, (last, _) = play_game(rules, [level] * table.seats, seed)
    for state, move in played:
        if move and (outcome := rules.outcome(last)) and rng.random() < SHARE_OF_POSITIONS:
            review = review_move(rules, state, move, rng)
            found.append((review.win_chance, worth_of(outcome, review.seat, rules)))
    return found


def bands_of(pairs: Iterable[tuple[float, float]]) -> list[Band]:
    by_band = defaultdict(list)
    for given, won in pairs:
        by_band[min(int(given * BANDS), BANDS - 1)].append((given, won))
    return [
        Band(len(own), fmean(given for given, _ in own), fmean(won for _, won in own))
        for _, own in sorted(by_band.items())
    ]
