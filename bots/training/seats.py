"""How much each side gains from its seats alone, between equal bots."""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from loky import cpu_count

from bots.strategies.insight import worth_of
from bots.training.arena import Table, play_game


def payoffs_by_side(table: Table, level: str, games: int, seed: str) -> Iterator[list[float]]:
    """For each game, with `level` in every seat."""
    with ProcessPoolExecutor(cpu_count()) as pool:
        seeds = [f"seats {seed} {number}" for number in range(games)]
        yield from pool.map(partial(_payoffs, table, level), seeds, chunksize=10)


def _payoffs(table: Table, level: str, seed: str) -> list[float]:
    rules = table.rules()
    *_, (last, _) = play_game(rules, [level] * table.seats, seed)
    outcome = rules.outcome(last)
    assert outcome is not None
    return [worth_of(outcome, rules.teams.index(side), rules) for side in sorted(set(rules.teams))]
