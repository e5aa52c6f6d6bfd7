"""How the built-in bots choose a move: from nothing but what their seat can see."""

from collections.abc import Callable

from bots.strategies.at_random import play_at_random
from bots.strategies.easy import play_easy
from bots.strategies.learned import play_expert, play_hard, play_medium
from bots.strategies.turn import Turn
from games.rules.values import Move

__all__ = ["STRATEGIES", "Turn"]

STRATEGIES: dict[str, Callable[[Turn], Move]] = {
    "random": play_at_random,
    "easy": play_easy,
    "medium": play_medium,
    "hard": play_hard,
    "expert": play_expert,
}
