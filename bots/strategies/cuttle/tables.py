"""Simulated games of Cuttle on the NumPy copy of the rules: the fast path."""

import numpy as np

from bots.strategies.cuttle.batch import bits, play
from bots.strategies.cuttle.batch.bits import Numbers, count
from bots.strategies.cuttle.batch.legal import TAKE, legal_moves, unpacked
from bots.strategies.cuttle.batch.positions import COUNTER, MAIN, OVER, Positions
from bots.strategies.cuttle.features import Row, packed_goals
from bots.strategies.insight import Flags, Ints, Prospects, Rows, Tables
from bots.strategies.network import Floats


class CuttleTables(Tables):
    def __init__(self, positions: Positions) -> None:
        self.positions = positions

    def copies(self, tables: Ints) -> "CuttleTables":
        return CuttleTables(self.positions.copies(tables))

    def actors(self) -> Ints:
        seats: Ints = self.positions.turn ^ self.positions.rival_acts
        return seats

    def begin_turns(self) -> Flags:
        flags: Flags = self.positions.phase == MAIN
        return flags

    def worths(self) -> Floats:
        return np.stack([_worth(self.positions, seat) for seat in (0, 1)], axis=1)

    def prospects(self) -> Prospects:
        now = self.positions
        tables, moves = legal_moves(now)
        hidden = now.deck | now.waiting_hand & ~now.seen
        seats, then = self.actors()[tables], now.copies(tables)
        play.play(then, moves)
        endings, (kinds, cards, _) = _worth(then, seats), unpacked(moves)
        is_idle = (kinds == TAKE) & (cards & bits.THREES != 0)
        rows = _rows(then, seats, hidden[tables])
        return Prospects(tables, moves, kinds, rows, endings, is_idle)

    def read_by_actors(self, where: Flags) -> "CuttleTables":
        at = self.positions.copies(np.arange(len(where)))
        at.seen |= at.waiting_hand * where
        return CuttleTables(at)

    def after(self, moves: Ints) -> "CuttleTables":
        then = self.copies(np.arange(len(moves)))
        play.play(then.positions, moves)
        return then


def _seen_from(seats: Numbers, at: Positions, pairs: Numbers) -> Numbers:
    return np.where(at.turn == seats, pairs, pairs[..., ::-1, :])


def _worth(at: Positions, seats: Numbers) -> Floats:
    if not (at.phase == OVER).any():
        return np.full(len(at.phase), np.nan, np.float32)
    won, lost = _seen_from(seats, at, at.needs <= 0)
    return np.where(at.phase == OVER, 0.5 + 0.5 * won - 0.5 * lost, np.nan).astype(np.float32)


def _rows(at: Positions, seats: Numbers, hidden: Numbers) -> Rows:
    """While a one-off may be countered: the position if it isn't, and the needs if it is."""
    is_contested, every = at.phase == COUNTER, np.arange(len(seats))
    contested = (1 + count(at.pending - 1) // 4) * is_contested
    otherwise = at.copies(every)
    play.destroy(otherwise, at.pending * (is_contested & at.is_cancelled))
    needs_otherwise = _seen_from(seats, otherwise, otherwise.needs) * is_contested
    play.resolve(at, is_contested)

    variant, jacked = at.variant, at.beneath & bits.NUMBER_CARDS
    hands, points, royals = _seen_from(seats, at, at.pairs)
    row = Row(
        hand=hands[0],
        their_hand=hands[1],
        points=points[0],
        their_points=points[1],
        royals=royals[0],
        their_royals=royals[1],
        scrap=at.scrap,
        face_up=at.face_up,
        seen=at.seen,
        frozen=at.frozen,
        stolen=np.bitwise_xor.reduce(jacked),
        jacked=np.bitwise_or.reduce(jacked),
        hidden=hidden,
        deck_size=at.deck_size,
        phase=at.phase,
        my_turn=at.turn == seats,
        passes=at.passes,
        contested=contested,
        need_otherwise=needs_otherwise[0],
        their_need_otherwise=needs_otherwise[1],
        five_discards_first=variant.five_discards_first,
        nine_hits_points=variant.nine_hits_points,
        queen_blocks_counters=variant.queen_blocks_counters,
        goals=packed_goals(variant.goals),
        their_goals=packed_goals(variant.goals),
    )
    rows = np.empty((len(row), len(seats)), np.int64)
    for place, numbers in enumerate(row):
        rows[place] = numbers
    return rows.T
