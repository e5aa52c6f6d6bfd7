"""Simulated games that the rules engine plays, one state at a time. Any rule set can use them."""

import math
from abc import abstractmethod
from collections.abc import Sequence
from typing import Any, Self

import numpy as np

from bots.strategies.insight import Ints, Tables, worth_of
from bots.strategies.network import Floats
from games.rules.values import Move


class EngineTables(Tables):
    def __init__(self, rules: Any, states: Sequence[Any]) -> None:
        self.rules, self.states = rules, states

    @abstractmethod
    def _move_numbered(self, state: Any, number: int) -> Move: ...

    def copies(self, tables: Ints) -> Self:
        return type(self)(self.rules, [self.states[table] for table in tables])

    def actors(self) -> Ints:
        return np.array([state.actor for state in self.states])

    def worths(self) -> Floats:
        seats = range(len(self.rules.teams))
        return np.array(
            [[self._worth(state, seat) for seat in seats] for state in self.states], np.float32
        )

    def after(self, moves: Ints) -> Self:
        played = zip(self.states, moves, strict=True)
        states = [
            self.rules.play(state, self._move_numbered(state, move))[0] for state, move in played
        ]
        return type(self)(self.rules, states)

    def _worth(self, state: Any, seat: int) -> float:
        outcome = self.rules.outcome(state)
        return worth_of(outcome, seat, self.rules) if outcome else math.nan
