"""The network's inputs for Cuttle, for many rows at once. To change one, train again."""

from math import comb
from typing import NamedTuple

import numpy as np

from bots.strategies.cuttle.batch.bits import Numbers, count
from bots.strategies.cuttle.batch.positions import PHASES
from bots.strategies.insight import Rows
from bots.strategies.network import Floats
from games.rules.cuttle.variant import Variant

ACE, TWO, SIX, EIGHT, NINE, JACK, QUEEN, KING = 0, 1, 5, 7, 8, 10, 11, 12

_RANKS = np.arange(13)[:, None]
_TOP_SUIT = np.array([each.bit_length() / 4 for each in range(16)], dtype=np.float32)
_VALUE = np.array([*range(1, 11), 0, 0, 0], dtype=np.int8)[:, None]
# _HOLDS_ANY[pool, hand, some]: the chance that a hand drawn from the pool has any of some cards.
_HOLDS_ANY = np.array(
    [
        [
            [
                1 - comb(max(pool - some, 0), min(hand, pool)) / comb(pool, min(hand, pool))
                for some in range(53)
            ]
            for hand in range(13)
        ]
        for pool in range(53)
    ],
    dtype=np.float32,
)


def packed_goals(goals: tuple[int, ...]) -> int:
    """A byte for each number of kings. The last is repeated, for a hand that adds a fifth."""
    return int.from_bytes(bytes(min(goal, 99) for goal in (*goals, goals[-1])), "little")


class Row(NamedTuple):
    """An afterstate, for the seat that has just moved. Fields up to `hidden` are bitsets."""

    hand: Numbers
    their_hand: Numbers
    points: Numbers
    their_points: Numbers
    royals: Numbers
    their_royals: Numbers
    scrap: Numbers
    face_up: Numbers
    seen: Numbers
    frozen: Numbers
    stolen: Numbers
    jacked: Numbers
    hidden: Numbers
    """The cards that it had not seen. Nothing may depend on where they are."""
    deck_size: Numbers
    phase: Numbers
    my_turn: Numbers
    passes: Numbers
    contested: Numbers
    """The rank of a one-off that may still be countered, or 0."""
    need_otherwise: Numbers
    their_need_otherwise: Numbers
    five_discards_first: Numbers
    nine_hits_points: Numbers
    queen_blocks_counters: Numbers
    goals: Numbers = packed_goals(Variant().goals)
    their_goals: Numbers = packed_goals(Variant().goals)


def _by_rank(*piles: Numbers) -> Numbers:
    """For each pile, rank and row: four bits for the suits."""
    two_ranks = np.array(piles, "<i8").view(np.uint8).reshape(len(piles), -1, 8).transpose(0, 2, 1)
    two_ranks = two_ranks[:, :7].copy()
    both = np.stack([two_ranks & 15, two_ranks >> 4], axis=2)
    return both.reshape(len(piles), 14, -1)[:, :13]


def _steps(numbers: Numbers, *thresholds: int) -> Numbers:
    return numbers >= np.array(thresholds, numbers.dtype)[:, None]


def _total(by_rank: Numbers) -> Numbers:
    return by_rank.sum(axis=0, dtype=np.int8)


def hidden_by_rank(rows: Rows) -> tuple[Floats, Floats]:
    """For training only: the cards that the seat has not seen, and those in the rival's hand."""
    row = Row(*rows.T)
    unseen, held = count(_by_rank(row.hidden, row.hidden & row.their_hand)).astype(np.float32)
    return unseen.T, held.T


def features(rows: Rows) -> Floats:
    row = Row(*np.ascontiguousarray(rows.T))
    hidden, frozen, deck = row.hidden, row.frozen, row.deck_size
    blanks, their_blanks = count(row.hand & hidden), count(row.their_hand & hidden)
    hand, their_hand = row.hand & ~hidden, row.their_hand & ~hidden
    suits = _by_rank(
        *(hand & ~frozen, their_hand & ~frozen, row.points, row.their_points),
        *(row.royals, row.their_royals, row.scrap, hidden),
        *(row.points & row.stolen, row.their_points & row.stolen),
        *(row.face_up & ~hidden, hand & row.seen, hand & frozen, their_hand & frozen),
    )
    mine, known, my_points, theirs, my_royals, rivals_royals, scrapped, unseen, *rest = count(suits)
    my_stolen, their_stolen, *marked = rest
    pool = count(hidden)
    odds = np.ravel_multi_index((pool, np.minimum(their_blanks, 12), 0), _HOLDS_ANY.shape)

    def they_hold(ranks: Numbers) -> Numbers:
        return np.maximum(_HOLDS_ANY.take(odds + _total(unseen * ranks)), _total(known * ranks) > 0)

    me = _Side(my_points, my_royals, row.goals)
    rival = _Side(theirs, rivals_royals, row.their_goals)
    my_wins, their_wins = me.winning_ranks(rival), rival.winning_ranks(me)
    # The highest three cards of the hand: the nth is the highest rank with n cards from it up.
    from_here_up = mine[9::-1].cumsum(axis=0, dtype=np.int8)
    highest = np.cumsum([_total(from_here_up >= n) for n in (1, 2, 3)], axis=0, dtype=np.int8)
    with_king = np.where(mine[KING], me.need_with_king, 99)
    with_jack = me.need - rival.best * ~rival.has_queen * (mine[JACK] > 0)
    is_contested = row.contested > 0
    is_safe = me.has_queen & (row.queen_blocks_counters > 0)

    inputs = [
        *(mine >= 1, mine >= 2, mine >= 3, _TOP_SUIT.take(suits[0, :10]), known),
        *(my_points[:10], theirs[:10], *_TOP_SUIT.take(suits[2:4, 4:10])),
        *(scrapped >= 1, *marked, unseen * np.float32(0.25), my_stolen[:10], their_stolen[:10]),
        np.maximum(_HOLDS_ANY.take(odds + unseen), known >= 1),
        *me.inputs(),
        *rival.inputs(),
        _steps(_total(mine * my_wins), 1, 2),
        _steps(_total(mine * me.defending_ranks(rival)), 1, 2),
        [_total(unseen * ranks) / (pool + 1) for ranks in (my_wins, their_wins)],
        [they_hold(ranks) for ranks in (their_wins, rival.defending_ranks(me), me.best < _VALUE)],
        *(highest / 20, highest >= me.need, highest[:2] >= with_king, highest[:2] >= with_jack),
        _steps(count(row.hand), *range(1, 10)),
        _steps(count(row.their_hand), *range(1, 10)),
        _steps(deck, 1, 2, 3, 4, 6, 10, 18),
        [deck / 40, deck % 2 * (deck < 8), blanks / 2, their_blanks / 5],
        [row.my_turn, row.passes / 2],
        [count(row.points & row.jacked), count(row.their_points & row.jacked)],
        row.phase == _RANKS[: len(PHASES)],
        row.contested == _RANKS[1:10],
        [row.need_otherwise / 21, row.their_need_otherwise / 21],
        is_contested & _steps(-row.need_otherwise, -10, -6, 0),
        is_contested & _steps(-row.their_need_otherwise, -10, -6, 0),
        [they_hold(_RANKS == TWO) * (is_contested & ~is_safe)],
        [row.five_discards_first, row.nine_hits_points, row.queen_blocks_counters],
    ]
    return np.concatenate(inputs, dtype=np.float32).T


def _goal(goals: Numbers, kings: Numbers) -> Numbers:
    return (goals >> 8 * kings).astype(np.int8)


class _Side:
    def __init__(self, points: Numbers, royals: Numbers, goals: Numbers) -> None:
        self.points, self.royals = points, royals
        self.score = _total(points * _VALUE)
        self.need = _goal(goals, royals[KING]) - self.score
        self.need_with_king = _goal(goals, royals[KING] + 1) - self.score
        self.best = ((points > 0) * _VALUE).max(axis=0)
        self.has_queen = royals[QUEEN] > 0

    def winning_ranks(self, other: "_Side") -> Numbers:
        ranks = np.maximum(self.need, 1) <= _VALUE
        ranks[KING] = self.need_with_king <= 0
        ranks[JACK] = (other.best >= self.need) & ~other.has_queen
        return ranks

    def defending_ranks(self, other: "_Side") -> Numbers:
        """Those that would set the other side back."""
        has_points, has_king = other.score > 0, other.royals[KING] > 0
        ranks = (other.best < _VALUE) & has_points
        ranks[ACE] = has_points
        ranks[SIX] |= has_king
        ranks[TWO] |= has_king & ~other.has_queen
        ranks[NINE] |= has_king & ~other.has_queen
        ranks[JACK] = has_points & ~other.has_queen
        return ranks

    def inputs(self) -> list[Numbers]:
        return [
            _steps(-self.need, *range(-20, 1)),
            [self.score / 21, self.best / 10, _total(self.points) / 3],
            _steps(self.royals[KING], 1, 2, 3),
            _steps(self.royals[QUEEN], 1, 2),
            _steps(self.royals[EIGHT], 1),
        ]
