"""What each game must say to become numbers, and the tools for saying it."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from games.rules.interface import AnyRules
from games.rules.values import MOVE_LIMIT, Json, Move

Fields = dict[str, NDArray[np.float32] | Sequence[float]]


class Flags:
    """Turns some of a fixed list of things into a 0 or a 1 for each."""

    def __init__(self, things: Iterable[Hashable]) -> None:
        self.index = {thing: number for number, thing in enumerate(things)}

    def __call__(self, present: Iterable[Hashable]) -> NDArray[np.float32]:
        flags = np.zeros(len(self.index), np.float32)
        for thing in present:
            if thing is not None:
                flags[self.index[thing]] = 1
        return flags

    def each(self, groups: Iterable[Iterable[Hashable]]) -> NDArray[np.float32]:
        return np.concatenate([self(group) for group in groups])


class Encoding(ABC):
    """Trained policies depend on the order and meaning of every move and field."""

    def __init__(self, rules: AnyRules) -> None:
        self.cards, self.teams = rules.cards, rules.teams
        self.card_flags = Flags(rules.cards)

    @abstractmethod
    def moves(self) -> Iterable[Move]:
        """Every move that can ever be legal, once. Some that never are do no harm."""

    @abstractmethod
    def fields(self, view: Json, seat: int) -> Fields:
        """The same names and lengths in every position. The caller clips values to 0 and 1."""

    def shared_fields(self, view: Json, seat: int, places: list[Json]) -> Fields:
        """`places` are the view's players, and any robot, clockwise from `seat`."""
        return {
            "seat": [seat == each for each in range(len(self.teams))],
            "hand_is_open": [place["hand"] is not None for place in places],
            "hand_size": [place["hand_size"] / 20 for place in places],
            "score": [place["score"] / 50 for place in places],
            "goal": [place["goal"] / 50 for place in places],
            "deck_size": [view["deck_size"] / len(self.cards)],
            "passes": [view["passes"] / 5],
            "move_count": [view["move_count"] / MOVE_LIMIT],
            "hands": self.card_flags.each(place["hand"] or place["known"] for place in places),
            "revealed": self.card_flags(view["revealed"]),
        }
