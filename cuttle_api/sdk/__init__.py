"""A kit for bots and clients. It loads no Django. See docs/sdk.md."""

from cuttle_api.sdk import _namesakes  # noqa: F401  # It must come before the engine.
from cuttle_api.sdk.game import Bot, Game, Turn, positions
from games.rules.values import IllegalMove, InvalidMove, InvalidSetup, RulesError

__all__ = [
    "Bot",
    "Game",
    "IllegalMove",
    "InvalidMove",
    "InvalidSetup",
    "RulesError",
    "Turn",
    "positions",
]
