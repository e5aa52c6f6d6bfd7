"""How long a game lasts and who wins it, with `easy` in every seat."""

import time
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import median
from typing import NamedTuple

from bots.strategies import STRATEGIES, Turn
from games.rules.interface import AnyRules


class Balance(NamedTuple):
    games: int
    median_moves: float
    wins: list[float]
    """Each seat's share of the games."""
    draws: float


def measure_balance(
    rules: AnyRules,
    games: int,
    seconds: float,
    give_up: Callable[[float], bool] = lambda seconds_taken: False,
) -> Balance:
    """Plays fewer games if the time runs out. Only `give_up` cuts a game short, even the first."""
    started = time.monotonic()
    lengths: list[int] = []
    wins: Counter[int] = Counter()
    draws = 0
    while len(lengths) < games and (not lengths or time.monotonic() < started + seconds):
        rng, state, moves = Random(len(lengths)), rules.start(f"balance {len(lengths)}"), 0
        while (outcome := rules.outcome(state)) is None and not give_up(time.monotonic() - started):
            state, _ = rules.play(state, STRATEGIES["easy"](Turn.at(rules, state, rng)))
            moves += 1
        if outcome is None:
            break
        lengths.append(moves)
        wins.update(outcome.winners)
        draws += outcome.draw
    played = max(len(lengths), 1)
    shares = [wins[seat] / played for seat in range(len(rules.teams))]
    return Balance(len(lengths), median(lengths or [0]), shares, draws / played)
