"""The built-in bots, as functions like anyone's."""

import math
import time

from cuttle_api.sdk._namesakes import make_room
from cuttle_api.sdk.game import Bot, Turn


def builtin_bot(level: str) -> Bot:
    """`random`, `easy`, `medium`, `hard` or `expert`."""
    make_room()
    # Here, as NumPy takes longer to load than all the rest.
    from bots.strategies import STRATEGIES  # noqa: PLC0415
    from bots.strategies import Turn as EngineTurn  # noqa: PLC0415

    if level not in STRATEGIES:
        raise ValueError(f"The levels are: {', '.join(STRATEGIES)}.")

    def choose(turn: Turn) -> str:
        rules = turn._table.rules
        moves = [rules.parse_move(move) for move in turn.legal_moves]
        deadline = math.inf if turn.seconds is None else time.monotonic() + turn.seconds
        return str(
            STRATEGIES[level](EngineTurn(rules, turn.seat, turn.view, moves, turn._rng, deadline))
        )

    return choose
