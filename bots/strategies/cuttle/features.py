"""The network's inputs for Cuttle, for many rows at once. To change one, train again."""

from math import comb
from typing import Any, get_args

import numpy as np

from bots.strategies.network import Floats
from games.rules.cuttle.state import Phase

Numbers = Any
"""An array of whatever type NumPy finds best."""

PHASES = get_args(Phase)
PILES = 13
ACE, TWO, SIX, EIGHT, NINE, JACK, QUEEN, KING = 0, 1, 5, 7, 8, 10, 11, 12

_SHIFTS = 4 * np.arange(13)
_COUNT = np.array([each.bit_count() for each in range(16)], dtype=np.int8)
_TOP_SUIT = np.array([each.bit_length() / 4 for each in range(16)], dtype=np.float32)
_VALUE = np.array([*range(1, 11), 0, 0, 0])
# By whether a 9 hits points, which only the traditional rules deny, and then by kings.
_GOAL = np.array([[21, 14, 10, 7, 5, 5], [21, 14, 10, 5, 0, 0]])
# The chance that a hand of [1] cards out of [0] holds any of [2].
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


def _by_rank(*piles: Numbers) -> Numbers:
    """For each pile, row and rank: four bits for the suits."""
    return ((np.stack(piles)[:, :, None] >> _SHIFTS) & 15).astype(np.uint8)


def _steps(numbers: Numbers, *thresholds: int) -> Numbers:
    return numbers[:, None] >= np.array(thresholds)


def hidden_by_rank(rows: Numbers) -> tuple[Floats, Floats]:
    """For training only: the cards that the seat has not seen, and those in the rival's hand."""
    hidden = rows[:, PILES - 1]
    unseen, held = _COUNT[_by_rank(hidden, hidden & rows[:, 1])].astype(np.float32)
    return unseen, held


def features(rows: Numbers) -> Floats:
    hand, their_hand, points, their_points, royals, their_royals, scrap = rows.T[:7]
    face_up, seen, frozen, stolen, jacked, hidden = rows.T[7:PILES]
    deck, phase, my_turn, passes, contested, need_otherwise, their_need_otherwise = rows.T[PILES:-3]
    hand_size, their_hand_size = np.bitwise_count(hand), np.bitwise_count(their_hand)
    blanks, their_blanks = np.bitwise_count(hand & hidden), np.bitwise_count(their_hand & hidden)
    # From here on, nothing may depend on where the hidden cards are.
    hand, their_hand, face_up = hand & ~hidden, their_hand & ~hidden, face_up & ~hidden

    suits = _by_rank(
        *(hand & ~frozen, their_hand & ~frozen, points, their_points, royals, their_royals),
        *(scrap, face_up, hand & seen, hand & frozen, their_hand & frozen, hidden),
        *(points & stolen, their_points & stolen),
    )
    counts = _COUNT[suits]
    mine, known, my_points, theirs, my_royals, rivals_royals, scrapped, *others = counts
    unseen = counts[11]
    pool, unknown = np.bitwise_count(hidden)[:, None], np.minimum(their_blanks, 12)[:, None]

    def they_hold(ranks: Numbers) -> Numbers:
        some = (unseen * ranks).sum(axis=1, keepdims=True)
        return np.maximum(_HOLDS_ANY[pool, unknown, some], (known * ranks).any(axis=1)[:, None])

    goals = _GOAL[rows[:, -2]]
    me = _Side(my_points, my_royals, goals)
    rival = _Side(theirs, rivals_royals, goals)
    my_wins, their_wins = me.winning_ranks(rival), rival.winning_ranks(me)
    my_defences, their_defences = me.defending_ranks(rival), rival.defending_ranks(me)
    # The highest three cards of the hand: the nth is the highest rank with n cards from it up.
    from_here_up = mine[:, 9::-1].cumsum(axis=1)
    highest = np.stack([(from_here_up >= n).sum(axis=1) for n in (1, 2, 3)], axis=1).cumsum(axis=1)
    with_king = me.need_with_king[:, None] + 99 * (mine[:, [KING]] == 0)
    with_jack = me.need[:, None] - (rival.best * ~rival.has_queen * (mine[:, JACK] > 0))[:, None]
    is_contested = (contested > 0)[:, None]

    columns = [
        *(mine >= 1, mine >= 2, mine >= 3, _TOP_SUIT[suits[0, :, :10]], known),
        *(
            my_points[:, :10],
            theirs[:, :10],
            _TOP_SUIT[suits[2, :, 4:10]],
            _TOP_SUIT[suits[3, :, 4:10]],
        ),
        *(scrapped >= 1, *others[:4], unseen / 4, counts[12, :, :10], counts[13, :, :10]),
        np.maximum(_HOLDS_ANY[pool, unknown, unseen], known >= 1),
        *me.columns(),
        *rival.columns(),
        _steps((mine * my_wins).sum(axis=1), 1, 2),
        _steps((mine * my_defences).sum(axis=1), 1, 2),
        (unseen * my_wins).sum(axis=1, keepdims=True) / (pool + 1),
        (unseen * their_wins).sum(axis=1, keepdims=True) / (pool + 1),
        *(they_hold(their_wins), they_hold(their_defences), they_hold(me.best[:, None] < _VALUE)),
        *(
            highest / 20,
            highest >= me.need[:, None],
            highest[:, :2] >= with_king,
            highest[:, :2] >= with_jack,
        ),
        _steps(hand_size, *range(1, 10)),
        _steps(their_hand_size, *range(1, 10)),
        _steps(deck, 1, 2, 3, 4, 6, 10, 18),
        np.stack(
            [deck / 40, deck % 2 * (deck < 8), blanks / 2, their_blanks / 5, my_turn, passes / 2],
            axis=1,
        ),
        np.bitwise_count(np.stack([points & jacked, their_points & jacked], axis=1)),
        phase[:, None] == np.arange(len(PHASES)),
        contested[:, None] == np.arange(1, 10),
        is_contested * np.stack([need_otherwise / 21, their_need_otherwise / 21], axis=1),
        is_contested * _steps(-need_otherwise, -10, -6, 0),
        is_contested * _steps(-their_need_otherwise, -10, -6, 0),
        is_contested
        * they_hold(np.arange(13) == TWO)
        * ~(me.has_queen & (rows[:, -1] > 0))[:, None],
        rows[:, -3:],
    ]
    return np.concatenate(columns, axis=1, dtype=np.float32)


class _Side:
    def __init__(self, points: Numbers, royals: Numbers, goals: Numbers) -> None:
        self.points, self.royals = points, royals
        self.score = points @ _VALUE
        each_row, kings = np.arange(len(points)), royals[:, KING]
        self.need = goals[each_row, kings] - self.score
        self.need_with_king = goals[each_row, kings + 1] - self.score
        self.best = ((points > 0) * _VALUE).max(axis=1)
        self.has_queen = royals[:, QUEEN] > 0

    def winning_ranks(self, other: "_Side") -> Numbers:
        ranks = np.maximum(self.need, 1)[:, None] <= _VALUE
        ranks[:, KING] = self.need_with_king <= 0
        ranks[:, JACK] = (other.best >= self.need) & ~other.has_queen
        return ranks

    def defending_ranks(self, other: "_Side") -> Numbers:
        """Those that would set the other side back."""
        has_points, has_king = other.score > 0, other.royals[:, KING] > 0
        ranks = (other.best[:, None] < _VALUE) & has_points[:, None]
        ranks[:, ACE] = has_points
        ranks[:, SIX] |= has_king
        ranks[:, TWO] |= has_king & ~other.has_queen
        ranks[:, NINE] |= has_king & ~other.has_queen
        ranks[:, JACK] = has_points & ~other.has_queen
        return ranks

    def columns(self) -> list[Numbers]:
        return [
            _steps(-self.need, *range(-20, 1)),
            np.stack([self.score / 21, self.best / 10, self.points.sum(axis=1) / 3], axis=1),
            _steps(self.royals[:, KING], 1, 2, 3),
            _steps(self.royals[:, QUEEN], 1, 2),
            _steps(self.royals[:, EIGHT], 1),
        ]
