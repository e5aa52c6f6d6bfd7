"""A kit for bots and clients. It loads no Django. See docs/sdk.md."""

from cuttle_api.sdk import _namesakes  # noqa: F401  # It must come before the engine.
from cuttle_api.sdk.builtin import builtin_bot
from cuttle_api.sdk.challenges import Accepts
from cuttle_api.sdk.client import Client
from cuttle_api.sdk.connection import ApiError, Unreachable
from cuttle_api.sdk.game import Bot, Game, Turn, positions
from cuttle_api.sdk.running import run_bot
from games.rules.values import IllegalMove, InvalidMove, InvalidSetup, RulesError

__all__ = [
    "Accepts",
    "ApiError",
    "Bot",
    "Client",
    "Game",
    "IllegalMove",
    "InvalidMove",
    "InvalidSetup",
    "RulesError",
    "Turn",
    "Unreachable",
    "builtin_bot",
    "positions",
    "run_bot",
]
