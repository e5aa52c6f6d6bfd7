"""A pile is 52 bits in order of strength, so each rank has four."""

from collections.abc import Iterable
from typing import Any

import numpy as np

from games.rules.cuttle.cards import DECK, POINTS, STRENGTH

Numbers = Any
"""An array of whatever type NumPy finds best. Its last axis is the games."""

NO_CARD = len(DECK)
BIT = np.array([*(1 << place for place in range(NO_CARD)), 0])
"""By a card's strength."""


def bits(cards: Iterable[str | None]) -> int:
    return sum(1 << STRENGTH[card] for card in cards if card)


def of_ranks(ranks: str) -> int:
    return bits(card for card in DECK if card[0] in ranks)


ACES, TWOS, THREES, FOURS, FIVES, SIXES, SEVENS, EIGHTS, NINES = map(of_ranks, "A23456789")
JACKS, QUEENS, KINGS = map(of_ranks, "JQK")
NUMBER_CARDS = bits(POINTS)
EACH_JACK = np.array([[bits([card])] for card in DECK if card[0] == "J"])

_WEIGHTS = np.array([1, 2, 4, 8], np.int8)[:, None, None]
_BY_WEIGHT = np.reshape(
    [bits(card for card in POINTS if POINTS[card] & weight) for weight in _WEIGHTS.flat], (4, 1, 1)
)


def count(piles: Numbers) -> Numbers:
    return np.bitwise_count(piles).view(np.int8)


def score(points: Numbers) -> Numbers:
    """Of a pair of piles: the binary digits of the cards' values are counted apart."""
    return (count(points & _BY_WEIGHT) * _WEIGHTS).sum(axis=0, dtype=np.int8)


def each_card(piles: Numbers) -> tuple[Numbers, Numbers]:
    """For every card in these piles: which pile, and its strength."""
    flags = np.unpackbits(np.ascontiguousarray(piles, "<i8").view(np.uint8), bitorder="little")
    places = np.flatnonzero(flags.view(bool))
    return places >> 6, places & 63
