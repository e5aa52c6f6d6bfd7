"""How long a game lasts and who wins it, with `easy` in every seat."""

import time
from collections import Counter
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


def measure_balance(rules: AnyRules, games: int, seconds: float) -> Balance:
    """Plays fewer games if the time runs out, and always one."""
    stop_at = time.monotonic() + seconds
    lengths: list[int] = []
    wins: Counter[int] = Counter()
    draws = 0
    while len(lengths) < games and (not lengths or time.monotonic() < stop_at):
        rng, state, moves = Random(len(lengths)), rules.start(f"balance {len(lengths)}"), 0
        while (outcome := rules.outcome(state)) is None:
            state, _ = rules.play(state, STRATEGIES["easy"](Turn.at(rules, state, rng)))
            moves += 1
        lengths.append(moves)
        wins.update(outcome.winners)
        draws += outcome.draw
    played = len(lengths)
    shares = [wins[seat] / played for seat in range(len(rules.teams))]
    return Balance(played, median(lengths), shares, draws / played)
