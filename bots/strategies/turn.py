"""The input of a strategy."""

import math
from dataclasses import dataclass
from random import Random

from games.rules.interface import AnyRules
from games.rules.values import Json, Move


@dataclass(frozen=True)
class Turn:
    """A decision that `seat` owes. It holds the seat's view and never the state."""

    rules: AnyRules
    seat: int
    view: Json
    legal_moves: list[Move]
    rng: Random
    deadline: float = math.inf
    """On the monotonic clock. It only ever cuts a search short."""

    @classmethod
    def at(cls, rules: AnyRules, state: object, rng: Random) -> "Turn":
        seat = rules.to_act(state)
        if seat is None:
            raise ValueError("The game is over.")
        return cls(rules, seat, rules.view(state, seat), rules.legal_moves(state), rng)
