"""Hints and analysis: calibrated chances, from what the player could see."""

import math
from random import Random
from typing import Any, NamedTuple

from bots.strategies.appraisal import INSIGHTS
from bots.strategies.learned import appraise_as_expert
from bots.strategies.lookahead import NO_SEARCH, Appraisal, look_ahead
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.values import Move

TOO_SMALL_TO_TELL = 0.005


class Review(NamedTuple):
    seat: int
    win_chance: float
    best: Move
    loss: float


def ranked_moves(turn: Turn) -> list[tuple[Move, float]]:
    """Best first. It does not search, so it is quick enough for a request's own thread."""
    chances = _calibrated_chances(turn, look_ahead(turn, NO_SEARCH))
    return sorted(zip(turn.legal_moves, chances, strict=True), key=lambda pair: -pair[1])


def review_move(rules: AnyRules, state: Any, move: Move, rng: Random) -> Review:
    turn = Turn.at(rules, state, rng)
    appraisal = appraise_as_expert(turn)
    chances = _calibrated_chances(turn, appraisal)
    chance = chances[appraisal.moves.index(move)]
    if (loss := max(chances) - chance) < TOO_SMALL_TO_TELL:
        return Review(turn.seat, chance, move, 0.0)
    return Review(turn.seat, chance, appraisal.moves[appraisal.best], loss)


def _calibrated_chances(turn: Turn, appraisal: Appraisal) -> list[float]:
    factor, shift = INSIGHTS[turn.rules.game].correction
    bounded = (min(1.0, max(0.0, chance)) for chance in appraisal.chances)
    return [p**factor / (p**factor + (1 - p) ** factor * math.exp(-shift)) for p in bounded]
