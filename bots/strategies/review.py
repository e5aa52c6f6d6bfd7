"""Hints and analysis: calibrated chances, from what the player could see."""

import math
import time
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from bots.strategies.appraisal import INSIGHTS
from bots.strategies.insight import Ply
from bots.strategies.learned import appraise_as_expert
from bots.strategies.lookahead import NO_SEARCH, Appraisal, look_ahead
from bots.strategies.proofs import prover_for
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.values import Move

TOO_SMALL_TO_TELL = 0.005
HINT_SECONDS = 0.5


class MissedWin(NamedTuple):
    turns: int
    line: list[Ply]


class Review(NamedTuple):
    seat: int
    win_chance: float
    best: Move
    loss: float
    reason: str | None = None
    best_reason: str | None = None
    missed_win: MissedWin | None = None


class Hint(NamedTuple):
    move: Move
    win_chance: float
    wins_within: int | None
    """The seat's own turns, if it wins by force."""
    reason: str | None


def hints(turn: Turn) -> list[Hint]:
    """Best first. It plays no rollouts, so it is quick enough for a request's own thread."""
    prover = prover_for(turn)
    wins = prover.forced_wins(replace(turn, deadline=time.monotonic() + HINT_SECONDS), True)
    chances = _calibrated_chances(turn, look_ahead(turn, NO_SEARCH).with_wins(wins))
    reasons = prover.reasons(turn, wins)
    found = [
        Hint(move, chance, wins.get(move), reasons.get(move))
        for move, chance in zip(turn.legal_moves, chances, strict=True)
    ]
    return sorted(found, key=lambda hint: -hint.win_chance)


def ranked_moves(turn: Turn) -> list[tuple[Move, float]]:
    return [(hint.move, hint.win_chance) for hint in hints(turn)]


def review_move(rules: AnyRules, state: Any, move: Move, rng: Random) -> Review:
    turn = Turn.at(rules, state, rng)
    prover = prover_for(turn)
    wins = prover.forced_wins(turn, True)
    appraisal, reasons = appraise_as_expert(turn, wins), prover.reasons(turn, wins)
    chances = _calibrated_chances(turn, appraisal)
    chance, best = chances[appraisal.moves.index(move)], appraisal.moves[appraisal.best]
    loss, missed = max(chances) - chance, None
    if wins and move not in wins:
        missed = MissedWin(wins[best], prover.line(turn, best, wins[best]))
    elif loss < TOO_SMALL_TO_TELL:
        best, loss = move, 0.0
    return Review(turn.seat, chance, best, loss, reasons.get(move), reasons.get(best), missed)


def _calibrated_chances(turn: Turn, appraisal: Appraisal) -> list[float]:
    factor, shift = INSIGHTS[turn.rules.game].correction
    bounded = (min(1.0, max(0.0, chance)) for chance in appraisal.chances)
    return [p**factor / (p**factor + (1 - p) ** factor * math.exp(-shift)) for p in bounded]
