"""Cuttle for the network bots, which also predict the ranks that a rival holds."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from bots.strategies.cuttle import batch, features
from bots.strategies.cuttle.batch.bits import BIT, bits, each_card
from bots.strategies.cuttle.batch.legal import number_of
from bots.strategies.cuttle.batch.positions import Positions
from bots.strategies.cuttle.engine_tables import CuttleEngineTables, unseen_hand, with_hand_seen
from bots.strategies.cuttle.tables import CuttleTables
from bots.strategies.insight import KEPT_ON_TOP, Insight, Ints, Rows, Tables
from bots.strategies.network import Floats, sigmoid
from bots.strategies.turn import Turn
from games.rules.cuttle.cards import DECK, RANKS, pile
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.state import State
from games.rules.values import Json, Move

BELIEF_WEIGHT = 0.05


class CuttleInsight(Insight):
    layer_sizes = (320, 128, 32, 1 + len(RANKS))
    correction = (0.95, -0.18)

    def has_fast_path(self, rules: CuttleRules) -> bool:
        return batch.can_play(rules)

    def tables(self, rules: CuttleRules, states: Sequence[State]) -> Tables:
        if self.has_fast_path(rules):
            return CuttleTables(Positions.of(rules.variant, states))
        return CuttleEngineTables(rules, states)

    def numbers(self, legal_moves: list[Move]) -> list[int]:
        return [number_of(move) for move in legal_moves]

    def features(self, rows: Rows) -> Floats:
        return features.features(rows)

    def timing_leaks_hand(self, view: Json) -> bool:
        return bool(view["phase"] == "counter")

    def belief_error(self, rows: Rows, beliefs: Floats) -> Floats:
        """A belief is the log-odds, beyond chance, that an unseen card of a rank is the rival's."""
        unseen, held = features.hidden_by_rank(rows)
        in_hand, in_all = held.sum(axis=1, keepdims=True), unseen.sum(axis=1, keepdims=True)
        by_chance = np.log((in_hand + 1e-4) / (in_all - in_hand + 1e-4))
        return np.float32(BELIEF_WEIGHT) * (unseen * sigmoid(beliefs + by_chance) - held)

    def guesses(self, turn: Turn, beliefs: Floats, games: int) -> Tables:
        """Weighted by the beliefs: players keep some ranks and spend others.

        In every second one the rival can see our hand, so that no plan rests on a bluff alone.
        """
        rules: Any = turn.rules
        state = rules.sample(turn.view, turn.seat, turn.rng)
        rival = 1 - turn.seat
        guessed = unseen_hand(state, rival)
        hands, decks = _deals(turn, guessed, state.deck[state.face_up :], beliefs, games)
        if not self.has_fast_path(rules):
            states = [_redealt(state, rival, *cards) for cards in zip(hands, decks, strict=True)]
            states[1::2] = [with_hand_seen(each, turn.seat) for each in states[1::2]]
            return CuttleEngineTables(rules, states)
        at = Positions.of(rules.variant, [state]).copies(np.zeros(games, int))
        own, hand = at.hands if state.turn == turn.seat else at.hands[::-1]
        at.seen[1::2] |= own[1::2]
        hand ^= bits(guessed) ^ BIT[hands].sum(axis=1)
        return CuttleTables(
            Positions.dealt(at.variant, at.data, np.pad(BIT[decks], ((0, 0), (0, 1))))
        )

    def redeals(self, turn: Turn, state: State, beliefs: Floats, games: int) -> list[State]:
        rival = 1 - turn.seat
        hand, deck = unseen_hand(state, rival), state.deck[state.face_up + KEPT_ON_TOP :]
        if not (hand and deck):
            return []
        deals = zip(*_deals(turn, hand, deck, beliefs, games), strict=True)
        return [_redealt(state, rival, *cards) for cards in deals]


def _deals(
    turn: Turn, hand: Sequence[str], deck: Sequence[str], beliefs: Floats, games: int
) -> tuple[Ints, Ints]:
    """Those cards, shared out again between the hand and the deck for each game."""
    rng = np.random.default_rng(turn.rng.getrandbits(64))
    _, unseen = each_card(np.array([bits((*hand, *deck))]))
    # Sorting by weighted exponential keys is sampling without replacement.
    keys = rng.exponential(size=(games, len(unseen))) / np.exp(beliefs)[unseen // 4]
    hands, rest = np.split(unseen[keys.argsort(axis=1)], [len(hand)], axis=1)
    return hands, rng.permuted(rest, axis=1)


def _redealt(state: State, holder: int, hand: Ints, deck: Ints) -> State:
    """With these cards, given by strength, as the holder's unseen ones and the deck's bottom."""
    seen = set(state.hands[holder]).difference(unseen_hand(state, holder))
    hands = list(state.hands)
    hands[holder] = pile((*seen, *(DECK[card] for card in hand)))
    face_down = (DECK[card] for card in deck)
    return state._replace(
        hands=(hands[0], hands[1]), deck=(*state.deck[: len(state.deck) - len(deck)], *face_down)
    )
