"""Simulated games of Cuttle on the engine. They follow any variant, and any change to the rules."""

from collections.abc import Iterator

import numpy as np

from bots.strategies.cuttle.batch.bits import bits
from bots.strategies.cuttle.batch.legal import KINDS, number_of
from bots.strategies.cuttle.batch.positions import MAIN, PHASES
from bots.strategies.cuttle.features import Row, packed_goals
from bots.strategies.engine_tables import EngineTables
from bots.strategies.insight import Flags, Prospects
from games.rules.cuttle.cards import RANKS, pile
from games.rules.cuttle.legal import RESOLVE
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.state import State
from games.rules.cuttle.turns import goal, score
from games.rules.values import Move


class CuttleEngineTables(EngineTables):
    rules: CuttleRules

    def _move_numbered(self, state: State, number: int) -> Move:
        return next(move for move in self.rules.legal_moves(state) if number_of(move) == number)

    def begin_turns(self) -> Flags:
        return np.array([state.phase == "main" for state in self.states])

    def prospects(self) -> Prospects:
        tables, moves, kinds, rows, endings, is_idle = map(
            np.array, zip(*self._afterstates(), strict=True)
        )
        return Prospects(tables, moves, kinds, rows, endings.astype(np.float32), is_idle)

    def read_by_actors(self, where: Flags) -> "CuttleEngineTables":
        states = [
            with_hand_seen(state, 1 - state.actor) if reads else state
            for state, reads in zip(self.states, where, strict=True)
        ]
        return CuttleEngineTables(self.rules, states)

    def _afterstates(self) -> Iterator[tuple[int, int, int, Row, float, bool]]:
        for table, state in enumerate(self.states):
            seat = state.actor
            hidden = bits(state.deck[state.face_up :]) | bits(unseen_hand(state, 1 - seat))
            for move in self.rules.legal_moves(state):
                after, _ = self.rules.play(state, move)
                kind = KINDS.index(move.kind) if move.kind in KINDS else len(KINDS)
                is_idle = move.kind == "take" and move.cards[0][0] == "3"
                row = _row(self.rules, after, seat, hidden)
                yield table, number_of(move), kind, row, self._worth(after, seat), is_idle


def unseen_hand(state: State, holder: int) -> list[str]:
    seen = state.shown + state.glimpsed
    return [card for card in state.hands[holder] if card not in seen]


def with_hand_seen(state: State, holder: int) -> State:
    return state._replace(glimpsed=pile((*state.glimpsed, *unseen_hand(state, holder))))


def _row(rules: CuttleRules, state: State, seat: int, hidden: int) -> Row:
    """While a one-off may be countered: the position if it isn't, and the needs if it is."""
    variant, rival, contested, needs = rules.variant, 1 - seat, 0, [0, 0]
    if state.phase == "counter" and (one_off := state.pending):
        contested, countered = 1 + RANKS.index(one_off.card[0]), state
        if len(one_off.counters) % 2:
            # One more counter would let it take effect after all.
            uncountered = state._replace(pending=one_off._replace(counters=()))
            countered, _ = rules.play(uncountered, RESOLVE)
        needs = [goal(variant, countered.royals[s], s) - score(countered.points[s]) for s in (0, 1)]
        state, _ = rules.play(state, RESOLVE)
    return Row(
        hand=bits(state.hands[seat]),
        their_hand=bits(state.hands[rival]),
        points=bits(state.points[seat]),
        their_points=bits(state.points[rival]),
        royals=bits(state.royals[seat]),
        their_royals=bits(state.royals[rival]),
        scrap=bits(state.scrap),
        face_up=bits(state.deck[: state.face_up]),
        seen=bits({*state.shown, *state.glimpsed}),
        frozen=bits([state.frozen]),
        stolen=bits(card for card, jacks in state.jacks if len(jacks) % 2),
        jacked=bits(card for card, _ in state.jacks),
        hidden=hidden,
        deck_size=len(state.deck),
        # The network has no input for a phase that is newer than it.
        phase=PHASES.index(state.phase) if state.phase in PHASES else MAIN,
        my_turn=state.turn == seat,
        passes=state.passes,
        contested=contested,
        need_otherwise=needs[seat],
        their_need_otherwise=needs[rival],
        five_discards_first=variant.five_discards_first,
        nine_hits_points=variant.nine_hits_points,
        queen_blocks_counters=variant.queen_blocks_counters,
        goals=packed_goals(variant.goals_of(seat)),
        their_goals=packed_goals(variant.goals_of(rival)),
    )
