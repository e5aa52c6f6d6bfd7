"""The expert's opinion of a move that was played, from what its player could see."""

from random import Random
from typing import Any, NamedTuple

from bots.strategies.learned import appraise_as_expert
from bots.strategies.turn import Turn
from games.rules.interface import AnyRules
from games.rules.values import Move

TOO_SMALL_TO_TELL = 0.005


class Review(NamedTuple):
    seat: int
    win_chance: float
    best: Move
    loss: float


def review_move(rules: AnyRules, state: Any, move: Move, rng: Random) -> Review:
    turn = Turn.at(rules, state, rng)
    appraisal = appraise_as_expert(turn)
    chances = [min(1.0, max(0.0, chance)) for chance in appraisal.chances]
    chance = chances[appraisal.moves.index(move)]
    if (loss := max(chances) - chance) < TOO_SMALL_TO_TELL:
        return Review(turn.seat, chance, move, 0.0)
    return Review(turn.seat, chance, appraisal.moves[appraisal.best], loss)
