"""The baseline that other strategies are measured against."""

from bots.strategies.turn import Turn
from games.rules.values import Move


def play_at_random(turn: Turn) -> Move:
    return turn.rng.choice(turn.legal_moves)
