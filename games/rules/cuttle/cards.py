"""The 52 cards. A card is its rank and suit, such as `TH`; a pile is a sorted tuple of them."""

from collections.abc import Iterable

from games.rules.values import Cards

RANKS = "A23456789TJQK"
SUITS = "CDHS"
SUIT_SIGNS = dict(zip(SUITS, "♣♦♥♠", strict=True))

DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
STRENGTH = {card: place for place, card in enumerate(DECK)}
"""Rank, then suit: the order of a pile, and who can scuttle whom."""
POINTS = {card: RANKS.index(card[0]) + 1 for card in DECK if card[0] not in "JQK"}
"""The number cards, and what each scores."""


def pile(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=STRENGTH.__getitem__))


def of_rank(cards: Cards, rank: str) -> list[str]:
    return [card for card in cards if card[0] == rank]


def pretty(card: str) -> str:
    return card[0].replace("T", "10") + SUIT_SIGNS[card[1]]
