"""Tries the best few moves against guesses at the hidden cards.

In each guess every seat then plays the network's move from its own view, so nobody acts on a card
that they could not know. All moves meet the same guesses, and those that fall behind are dropped.
"""

import time
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple

import numpy as np

from bots.strategies.appraisal import Appraisal, Appraiser
from bots.strategies.insight import worth_of
from bots.strategies.turn import Turn

MARGIN = 0.07
"""A move that the network puts further behind than this is not tried."""
TURNS_AHEAD = 1
LONGEST_PLAYOUT = 12
NETWORK_ERROR = 0.03
"""How far we expect the network alone to misjudge the gap between two moves."""


AT_ONCE = 64
"""Positions, or fewer where they have many moves, between two looks at the deadline."""


class Budget(NamedTuple):
    positions: int
    """No round of guesses begins once this many have been appraised."""
    candidates: int = 4
    guesses_a_round: int = 16


NO_SEARCH = Budget(0)


class OutOfTime(Exception):
    pass


@dataclass
class Playout:
    state: Any
    turns_left: int = TURNS_AHEAD
    worth: float | None = None


def look_ahead(turn: Turn, budget: Budget) -> Appraisal:
    appraiser = Appraiser.shipped(turn.rules.game)
    guess = turn.rules.sample(turn.view, turn.seat, turn.rng)
    [first] = appraiser.appraise([(turn.rules, guess)])
    candidates, best_row = _candidates(first)[: budget.candidates], first.rows[first.best]
    if best_row is None:
        return first

    beliefs = appraiser.outputs([best_row])[0, 1:]
    worths: dict[int, list[float]] = {index: [] for index in candidates}
    gaps = {index: first.chances[index] - first.chances[first.best] for index in candidates}
    appraised, at_once = 0, max(1, min(AT_ONCE, 20 * AT_ONCE // len(first.moves)))
    while len(candidates) > 1 and appraised < budget.positions:
        guesses = [appraiser.insight.guess(turn, beliefs) for _ in range(budget.guesses_a_round)]
        playouts = {
            index: [Playout(turn.rules.play(each, first.moves[index])[0]) for each in guesses]
            for index in candidates
        }
        try:
            appraised += _play_out(appraiser, turn, [*chain(*playouts.values())], at_once)
        except OutOfTime:
            break
        for index, own in playouts.items():
            worths[index] += [each.worth or 0 for each in own]
        candidates = _still_in_the_running(first, candidates, worths, gaps)

    # Measured from the network's own favourite, whose estimate is the one that it is surest of.
    anchor = first.chances[first.best]
    lowest = min(anchor + gap for gap in gaps.values())
    chances = [
        anchor + gaps[index] if index in gaps else min(chance, lowest - 1e-6)
        for index, chance in enumerate(first.chances)
    ]
    return first._replace(chances=chances)


def _candidates(first: Appraisal) -> list[int]:
    """Best first. Moves that the network can't tell apart count as one."""
    top = first.chances[first.best]
    # Near a certain result, small gaps matter more.
    margin = MARGIN * min(1, 0.15 + 5 * top * (1 - top))
    close = {chance: index for index, chance in enumerate(first.chances) if top - chance < margin}
    close[top] = first.best
    return [close[chance] for chance in sorted(close, reverse=True)]


def _play_out(appraiser: Appraiser, turn: Turn, playouts: list[Playout], at_once: int) -> int:
    rules, appraised = turn.rules, 0
    for step in range(LONGEST_PLAYOUT + 1):
        for playout in playouts:
            _skip_forced_moves(turn, playout)
        if not (playouts := [each for each in playouts if each.worth is None]):
            break
        appraised += len(playouts)
        appraisals = []
        for start in range(0, len(playouts), at_once):
            if time.monotonic() > turn.deadline:
                raise OutOfTime
            appraisals += appraiser.appraise(
                [(rules, each.state) for each in playouts[start : start + at_once]]
            )
        for playout, appraisal in zip(playouts, appraisals, strict=True):
            is_mine = rules.to_act(playout.state) == turn.seat
            playout.turns_left -= is_mine and appraiser.insight.begins_turn(playout.state)
            if playout.turns_left == 0:
                playout.worth = max(appraisal.chances)
            elif step == LONGEST_PLAYOUT:
                playout.worth = max(appraisal.chances) if is_mine else 1 - max(appraisal.chances)
            else:
                playout.state, _ = rules.play(playout.state, appraisal.moves[appraisal.best])
    return appraised or 1


def _skip_forced_moves(turn: Turn, playout: Playout) -> None:
    while playout.worth is None:
        if outcome := turn.rules.outcome(playout.state):
            playout.worth = worth_of(outcome, turn.seat, turn.rules)
        elif len(moves := turn.rules.legal_moves(playout.state)) == 1:
            playout.state, _ = turn.rules.play(playout.state, moves[0])
        else:
            return


def _still_in_the_running(
    first: Appraisal, candidates: list[int], worths: dict[int, list[float]], gaps: dict[int, float]
) -> list[int]:
    """Weighs the playouts against the network's own estimate, each by its precision."""
    leader = max(candidates, key=gaps.__getitem__)
    doubts = {}
    for index in candidates:
        differences = np.subtract(worths[index], worths[leader])
        noise = (differences.var() + NETWORK_ERROR**2) / len(differences)
        trust = NETWORK_ERROR**2 / (NETWORK_ERROR**2 + noise)
        expected = first.chances[index] - first.chances[leader]
        gaps[index] = gaps[leader] + float(expected + trust * (differences.mean() - expected))
        doubts[index] = float(trust * noise) ** 0.5
    new_leader = max(candidates, key=gaps.__getitem__)
    return [
        index
        for index in candidates
        if index == new_leader
        or gaps[new_leader] - gaps[index] < 1.5 * max(doubts[index], doubts[new_leader]) - 0.003
    ]
