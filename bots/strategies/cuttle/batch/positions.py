"""Many positions under one variant."""

from collections.abc import Sequence

import numpy as np

from bots.strategies.cuttle.batch.bits import (
    BIT,
    EACH_JACK,
    KINGS,
    NO_CARD,
    Numbers,
    bits,
    count,
    score,
)
from games.rules.cuttle.cards import STRENGTH, SUITS
from games.rules.cuttle.state import Pending, State
from games.rules.cuttle.variant import Variant

PHASES = ("main", "counter", "three", "four", "five", "seven", "hand_limit", "over")
MAIN, COUNTER, THREE, FOUR, FIVE, SEVEN, OVER_HAND_LIMIT, OVER = range(len(PHASES))


class Positions:
    """Every attribute is a view of `data`. Of a pair, the first is the side whose turn it is."""

    def __init__(self, variant: Variant, data: Numbers, orders: Numbers) -> None:
        self.variant, self.data = variant, data
        self.orders = orders
        """The face-down cards of every game, end to end. Copies share it."""
        self.pairs = data[:6].reshape(3, 2, -1)
        self.hands, self.points, self.royals = self.pairs
        self.beneath = data[6:10]
        """For each jack in play: its point card, and the jacks that came before it."""
        self.deck, self.face_up, self.scrap, self.seen, self.frozen = data[10:15]
        self.pending, self.target, self.counters = data[15:18]
        self.phase, self.passes, self.turn = data[18:21]
        self.top = data[21]
        """The index in `orders` of the next face-down card."""

    @classmethod
    def of(cls, variant: Variant, states: Sequence[State]) -> "Positions":
        data = np.array([_numbers(state) for state in states]).T.copy()
        orders = np.full((len(states), NO_CARD + 1), NO_CARD)
        for order, state in zip(orders, states, strict=True):
            face_down = state.deck[state.face_up :]
            order[: len(face_down)] = [STRENGTH[card] for card in face_down]
        return cls.dealt(variant, data, BIT[orders])

    @classmethod
    def dealt(cls, variant: Variant, data: Numbers, decks: Numbers) -> "Positions":
        """`decks` has each game's face-down cards, top first, and at least one 0 after the last."""
        at = cls(variant, data, decks.ravel())
        at.deck[:] = decks.sum(axis=1)
        at.top[:] = np.arange(len(decks)) * decks.shape[1]
        return at

    def copies(self, games: Numbers) -> "Positions":
        return Positions(self.variant, self.data.take(games, axis=1), self.orders)

    @property
    def is_cancelled(self) -> Numbers:
        return count(self.counters) % 2 == 1

    @property
    def rival_acts(self) -> Numbers:
        return (self.phase == FOUR) | (self.phase == COUNTER) & ~self.is_cancelled

    @property
    def acting_hand(self) -> Numbers:
        return np.where(self.rival_acts, self.hands[1], self.hands[0])

    @property
    def waiting_hand(self) -> Numbers:
        return self.hands[0] ^ self.hands[1] ^ self.acting_hand

    def jacks_on(self, cards: Numbers) -> Numbers:
        return (EACH_JACK * (self.beneath & cards != 0)).sum(axis=0)

    @property
    def needs(self) -> Numbers:
        """Each side's points to its goal."""
        return np.take(self.variant.goals, count(self.royals & KINGS)) - score(self.points)

    @property
    def deck_size(self) -> Numbers:
        return count(self.deck | self.face_up)


def _numbers(state: State) -> list[int]:
    beneath = {
        jack: bits((card, *jacks[:depth]))
        for card, jacks in state.jacks
        for depth, jack in enumerate(jacks)
    }
    pending = state.pending or Pending(0, "")
    pairs = (state.hands, state.points, state.royals)
    return [
        *(bits(pair[seat]) for pair in pairs for seat in (state.turn, 1 - state.turn)),
        *(beneath.get(f"J{suit}", 0) for suit in SUITS),
        0,
        bits(state.deck[: state.face_up]),
        bits(state.scrap),
        bits({*state.shown, *state.glimpsed}),
        bits([state.frozen]),
        bits([pending.card]),
        bits([pending.target]),
        bits(pending.counters),
        PHASES.index(state.phase),
        state.passes,
        state.turn,
        0,
    ]
