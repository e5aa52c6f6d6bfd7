"""One strategy against another. Each deal is played once from every side."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from loky import cpu_count

from bots.strategies import STRATEGIES, Turn
from bots.strategies.insight import worth_of
from bots.training.open_hand import play_open_hand
from games.rules.catalogue import CURRENT
from games.rules.interface import AnyRules
from games.rules.values import Json, Move

OPEN_HAND = "open-hand"

Player = str | Callable[[AnyRules, Any, Random], Move]
"""A strategy's name, or a function of the rules, the whole state and the dice."""


class Table(NamedTuple):
    ruleset: str
    seats: int = 2
    deck: Json | None = None
    options: Json | None = None

    def rules(self) -> AnyRules:
        ruleset = CURRENT[self.ruleset]
        return ruleset.rules(ruleset.complete_options(self.options or {}), self.seats, self.deck)


class DealResult(NamedTuple):
    scores: list[float]
    """The challenger's, from each side."""
    seconds: list[float]
    """CPU time, for each of its decisions that had more than one move."""


class Score(NamedTuple):
    games: int
    share: float
    margin: float
    """Half of the 95% interval. Deals are the unit, as a deal's games are not independent."""
    slow_seconds: float
    """The 95th percentile."""


def play_game(
    rules: AnyRules, names: Sequence[Player], seed: str
) -> Iterator[tuple[Any, Move | None]]:
    """Yields each position and the move that is chosen in it, and the last with None."""
    state, rng = rules.start(seed), Random(f"dice {seed}")
    while (seat := rules.to_act(state)) is not None:
        if callable(player := names[seat]):
            move = player(rules, state, rng)
        elif player == OPEN_HAND:
            move = play_open_hand(rules, state, rng)  # type: ignore[arg-type]
        else:
            move = STRATEGIES[player](Turn.at(rules, state, rng))
        yield state, move
        state, _ = rules.apply(state, move)
    yield state, None


def play_deal(
    table: Table,
    challenger: Player,
    defender: Player,
    seed: str,
    after_game: Callable[[int, list[Move]], None] | None = None,
) -> DealResult:
    """`after_game` is given the challenger's side, and the moves."""
    rules, result = table.rules(), DealResult([], [])
    for side in sorted(set(rules.teams)):
        names = [challenger if team == side else defender for team in rules.teams]
        clock, moves = time.process_time(), []
        for state, move in play_game(rules, names, seed):
            if move:
                moves.append(move)
            if outcome := rules.outcome(state):
                result.scores.append(worth_of(outcome, rules.teams.index(side), rules))
            elif (
                rules.teams[rules.to_act(state) or 0] == side and len(rules.legal_moves(state)) > 1
            ):
                result.seconds.append(time.process_time() - clock)
            clock = time.process_time()
        if after_game:
            after_game(side, moves)
    return result


def seed_of_deal(seed: str, number: int) -> str:
    return f"arena {seed} {number}"


def play_deals(
    table: Table, challenger: str, defender: str, deals: int, seed: str
) -> Iterator[DealResult]:
    seeds = [seed_of_deal(seed, number) for number in range(deals)]
    with ProcessPoolExecutor(cpu_count()) as pool:
        yield from pool.map(partial(play_deal, table, challenger, defender), seeds)


def score_of(results: list[DealResult]) -> Score:
    by_deal = [fmean(result.scores) for result in results]
    seconds = sorted(each for result in results for each in result.seconds) or [0]
    return Score(
        games=sum(len(result.scores) for result in results),
        share=fmean(by_deal),
        margin=1.96 * stdev(by_deal) / len(by_deal) ** 0.5,
        slow_seconds=seconds[int(0.95 * len(seconds))],
    )
