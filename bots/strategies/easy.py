"""A beginner, who follows a few heuristics for each game."""

from collections.abc import Callable

from bots.strategies.cuttle import rules_of_thumb as cuttle
from bots.strategies.scuttle import rules_of_thumb as scuttle
from bots.strategies.turn import Turn
from games.rules.values import Move

RULES_OF_THUMB: dict[str, Callable[[Turn], Move]] = {
    "cuttle": cuttle.choose,
    "scuttle": scuttle.choose,
}


def play_easy(turn: Turn) -> Move:
    if len(turn.legal_moves) == 1:
        return turn.legal_moves[0]
    return RULES_OF_THUMB[turn.rules.game](turn)
