"""Determinized Monte Carlo search over the network's best few moves.

In each rollout every seat plays the network's move from what it knows there. All candidates meet
the same determinizations, and those that fall clearly behind are pruned after each round.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from bots.strategies.appraisal import Appraiser, best_at_each_table
from bots.strategies.insight import Flags, Prospects, Tables
from bots.strategies.network import Floats
from bots.strategies.turn import Turn
from games.rules.values import Move

MARGIN = 0.1
"""A move that the network puts further behind than this is not tried."""
STEPS_A_TURN = 10
"""A rollout that takes more is cut off, and valued by the network."""
USUAL_MOVES = 30
"""With more, a round has fewer determinizations, so that the deadline is checked as often."""
NETWORK_ERROR = 0.035
"""The prior standard error of the network's gap between two moves."""
A_TURNS_DELAY, BEST_UNPROVED = 1e-6, 0.999


class Budget(NamedTuple):
    prospects: int
    """No round begins once the network has evaluated this many afterstates."""
    candidates: int = 4
    guesses_a_round: int = 16
    turns_ahead: int = 1


NO_SEARCH = Budget(0)


class Appraisal(NamedTuple):
    moves: list[Move]
    chances: list[float]
    """Of the seat to act, after each move."""

    @property
    def best(self) -> int:
        return self.chances.index(max(self.chances))

    def with_wins(self, wins: dict[Move, int]) -> "Appraisal":
        """Proved wins come first, and the quickest of them, so that a win is never put off."""
        chances = [
            1 - A_TURNS_DELAY * (wins[move] - 1) if move in wins else min(chance, BEST_UNPROVED)
            for move, chance in zip(self.moves, self.chances, strict=True)
        ]
        return self._replace(chances=chances) if wins else self


class OutOfTime(Exception):
    pass


def look_ahead(turn: Turn, budget: Budget, network: str | None = None) -> Appraisal:
    appraiser = Appraiser.shipped(turn.rules.game, network)
    insight, rules = appraiser.insight, turn.rules
    numbers = np.array(insight.numbers(turn.legal_moves))
    prospects = insight.tables(rules, [rules.sample(turn.view, turn.seat, turn.rng)]).prospects()
    estimates = appraiser.chances(prospects)
    first = Appraisal(
        turn.legal_moves, [float(estimates[prospects.moves == each].max()) for each in numbers]
    )
    is_idle = np.isin(numbers, prospects.moves[prospects.is_idle])
    candidates = _candidates(first, is_idle)[: budget.candidates]
    if first.chances[first.best] == 1 or len(candidates) == 1 or not budget.prospects:
        return first

    beliefs = appraiser.outputs(prospects.rows[[estimates.argmax()]])[0, 1:]
    returns: dict[int, list[float]] = {index: [] for index in candidates}
    gaps = {index: first.chances[index] - first.chances[first.best] for index in candidates}
    evaluated = 0
    games = max(2, budget.guesses_a_round * USUAL_MOVES // max(USUAL_MOVES, len(numbers)))
    while len(candidates) > 1 and evaluated < budget.prospects:
        guesses = insight.guesses(turn, beliefs, games)
        tables = guesses.copies(np.tile(np.arange(games), len(candidates)))
        tables = tables.after(numbers[candidates].repeat(games))
        try:
            found, cost = rollouts(appraiser.chances, turn, tables, budget.turns_ahead)
        except OutOfTime:
            break
        evaluated += cost
        for index, own in zip(candidates, found.reshape(-1, games).tolist(), strict=True):
            returns[index] += own
        candidates = _prune(first, candidates, returns, gaps)

    # Relative to the network's best move, whose value is the most reliable.
    anchor = first.chances[first.best]
    revised = {first.chances[index]: anchor + gap for index, gap in gaps.items()}
    untried_at_most = min(revised.values()) - 1e-6
    chances = [revised.get(chance, min(chance, untried_at_most)) for chance in first.chances]
    return first._replace(chances=chances)


def _candidates(first: Appraisal, is_idle: Flags) -> list[int]:
    """Best first. Moves that the network can't tell apart count as one."""
    top = first.chances[first.best]
    # Near a certain result, small gaps matter more.
    margin = MARGIN * min(1, 0.15 + 5 * top * (1 - top))
    close = {
        chance: index
        for index, chance in enumerate(first.chances)
        if top - chance < margin and not is_idle[index]
    }
    close[top] = first.best
    return [close[chance] for chance in sorted(close, reverse=True)]


def rollouts(
    value: Callable[[Prospects], Floats], turn: Turn, tables: Tables, turns: int
) -> tuple[Floats, int]:
    """Each game's return for the seat, and the number of afterstates evaluated.

    The return is the mean of the best values at the seat's next few turns: a later one has
    less bias, and more variance.
    """
    ended = tables.worths()[:, turn.seat]
    games, turns_left, evaluated = np.arange(len(ended)), np.full(len(ended), turns), len(ended)
    totals = np.zeros_like(ended)
    for steps_left in reversed(range(STEPS_A_TURN * turns)):
        going = np.flatnonzero(np.isnan(ended[games]))
        if not len(going):
            break
        if time.monotonic() > turn.deadline:
            raise OutOfTime
        tables, games = tables.copies(going), games[going]
        prospects = tables.prospects()
        chances = value(prospects)
        best = best_at_each_table(prospects, chances)
        evaluated += len(chances)
        is_mine = tables.actors() == turn.seat
        counted = is_mine & tables.begin_turns() if steps_left else turns_left[games]
        totals[games] += counted * np.where(is_mine, chances[best], 1 - chances[best])
        turns_left[games] -= counted
        going = np.flatnonzero(turns_left[games])
        if not len(going):
            break
        tables, games = tables.copies(going).after(prospects.moves[best[going]]), games[going]
        ended[games] = tables.worths()[:, turn.seat]
    return (totals + turns_left * np.nan_to_num(ended)).astype(np.float32) / turns, evaluated


def _prune(
    first: Appraisal, candidates: list[int], returns: dict[int, list[float]], gaps: dict[int, float]
) -> list[int]:
    """Updates `gaps` with a precision-weighted mean of the rollouts and the network's prior."""
    leader = max(candidates, key=gaps.__getitem__)
    standard_errors = {}
    for index in candidates:
        differences = np.subtract(returns[index], returns[leader])
        noise = (differences.var() + NETWORK_ERROR**2) / len(differences)
        weight = NETWORK_ERROR**2 / (NETWORK_ERROR**2 + noise)
        expected = first.chances[index] - first.chances[leader]
        gaps[index] = gaps[leader] + float(expected + weight * (differences.mean() - expected))
        standard_errors[index] = float(weight * noise) ** 0.5
    new_leader = max(candidates, key=gaps.__getitem__)
    return [
        index
        for index in candidates
        if index == new_leader
        or gaps[new_leader] - gaps[index]
        < 1.5 * max(standard_errors[index], standard_errors[new_leader]) - 0.003
    ]
