"""Cuttle's positions as rows: each pile is 52 bits, with four for each rank."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from bots.strategies.cuttle import features
from bots.strategies.insight import Insight, Row, worth_of
from bots.strategies.network import Floats, sigmoid
from bots.strategies.turn import Turn
from games.rules.cuttle.cards import RANKS, STRENGTH, pile
from games.rules.cuttle.legal import RESOLVE
from games.rules.cuttle.play import play
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.state import State
from games.rules.cuttle.turns import goal, score
from games.rules.cuttle.variant import Variant
from games.rules.values import Cards, Move

_BIT = {card: 1 << place for card, place in STRENGTH.items()}
_PHASES = {phase: number for number, phase in enumerate(features.PHASES)}
BELIEF_WEIGHT = 0.05


@lru_cache(maxsize=20_000)
def _bits(cards: Cards) -> int:
    return sum(map(_BIT.__getitem__, cards))


class CuttleInsight(Insight):
    layer_sizes = (256, 96, 32, 1 + len(RANKS))

    def prospects(
        self, rules: CuttleRules, state: State, moves: list[Move]
    ) -> list[tuple[int, Row | float]]:
        seat, variant = state.actor, rules.variant
        seen = _bits(state.shown) | _bits(state.glimpsed)
        hidden = _bits(state.deck[state.face_up :]) | (_bits(state.hands[1 - seat]) & ~seen)
        found: list[tuple[int, Row | float]] = []
        for index, move in enumerate(moves):
            after = play(variant, state, move)[0]
            if after.outcome:
                found.append((index, worth_of(after.outcome, seat, rules)))
            else:
                found.append((index, _row(variant, after, seat, hidden)))
        return found

    def features(self, rows: Sequence[Row]) -> Floats:
        return features.features(np.array(rows, dtype=np.int64))

    def begins_turn(self, state: State) -> bool:
        return state.phase == "main"

    def is_telling(self, view: dict[str, Any]) -> bool:
        return bool(view["phase"] == "counter")

    def belief_error(self, rows: Sequence[Row], beliefs: Floats) -> Floats:
        """A belief is the log-odds, beyond chance, that an unseen card of a rank is the rival's."""
        unseen, held = features.hidden_by_rank(np.array(rows, dtype=np.int64))
        in_hand, in_all = held.sum(axis=1, keepdims=True), unseen.sum(axis=1, keepdims=True)
        by_chance = np.log((in_hand + 1e-4) / (in_all - in_hand + 1e-4))
        return np.float32(BELIEF_WEIGHT) * (unseen * sigmoid(beliefs + by_chance) - held)

    def guess(self, turn: Turn, beliefs: Floats) -> State:
        """Players keep some ranks and spend others, so a hand is not a random few."""
        state: State = super().guess(turn, beliefs)
        rival, odds = 1 - turn.seat, np.exp(beliefs).tolist()
        known = [card for card in state.hands[rival] if card in state.shown]
        guessed = [card for card in state.hands[rival] if card not in state.shown]
        unseen = sorted(
            (*guessed, *state.deck[state.face_up :]),
            key=lambda card: -math.log(1 - turn.rng.random()) / odds[STRENGTH[card] // 4],
        )
        hand, deck = pile(known + unseen[: len(guessed)]), unseen[len(guessed) :]
        turn.rng.shuffle(deck)
        hands = (hand, state.hands[1]) if rival == 0 else (state.hands[0], hand)
        return state._replace(hands=hands, deck=(*state.deck[: state.face_up], *deck))


def _row(variant: Variant, state: State, seat: int, hidden: int) -> Row:
    """While a one-off may be countered: the position if it isn't, and the race if it is."""
    rival, contested, needs_otherwise = 1 - seat, 0, (0, 0)
    if state.phase == "counter" and state.pending:
        otherwise = state
        if len(state.pending.counters) % 2:
            uncountered = state._replace(pending=state.pending._replace(counters=()))
            otherwise = play(variant, uncountered, RESOLVE)[0]
        needs_otherwise = (_need(variant, otherwise, seat), _need(variant, otherwise, rival))
        contested = 1 + STRENGTH[state.pending.card] // 4
        state = play(variant, state, RESOLVE)[0]
    stolen = jacked = 0
    for card, jacks in state.jacks:
        jacked |= _BIT[card]
        stolen |= _BIT[card] * (len(jacks) % 2)
    return (
        _bits(state.hands[seat]),
        _bits(state.hands[rival]),
        _bits(state.points[seat]),
        _bits(state.points[rival]),
        _bits(state.royals[seat]),
        _bits(state.royals[rival]),
        _bits(state.scrap),
        _bits(state.deck[: state.face_up]) if state.face_up else 0,
        _bits(state.shown) | _bits(state.glimpsed),
        _BIT[state.frozen] if state.frozen else 0,
        stolen,
        jacked,
        hidden,
        len(state.deck),
        _PHASES[state.phase],
        state.turn == seat,
        state.passes,
        contested,
        *needs_otherwise,
        variant.five_discards_first,
        variant.nine_hits_points,
        variant.queen_blocks_counters,
    )


def _need(variant: Variant, state: State, seat: int) -> int:
    return goal(variant, state.royals[seat]) - score(state.points[seat])
