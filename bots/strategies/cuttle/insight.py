"""Cuttle for the learning bots, which also learn what ranks a rival tends to hold."""

from collections.abc import Sequence

import numpy as np

from bots.strategies.cuttle import features
from bots.strategies.cuttle.batch.bits import BIT, count, each_card
from bots.strategies.cuttle.batch.legal import number_of
from bots.strategies.cuttle.batch.positions import Positions
from bots.strategies.cuttle.tables import CuttleTables
from bots.strategies.insight import Insight, Rows
from bots.strategies.network import Floats, sigmoid
from bots.strategies.turn import Turn
from games.rules.cuttle.cards import RANKS
from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.state import State
from games.rules.values import Json, Move

BELIEF_WEIGHT = 0.05


class CuttleInsight(Insight):
    layer_sizes = (320, 128, 32, 1 + len(RANKS))
    correction = (0.95, -0.18)

    def tables(self, rules: CuttleRules, states: Sequence[State]) -> CuttleTables:
        return CuttleTables(Positions.of(rules.variant, states))

    def numbers(self, legal_moves: list[Move]) -> list[int]:
        return [number_of(move) for move in legal_moves]

    def features(self, rows: Rows) -> Floats:
        return features.features(rows)

    def is_telling(self, view: Json) -> bool:
        return bool(view["phase"] == "counter")

    def belief_error(self, rows: Rows, beliefs: Floats) -> Floats:
        """A belief is the log-odds, beyond chance, that an unseen card of a rank is the rival's."""
        unseen, held = features.hidden_by_rank(rows)
        in_hand, in_all = held.sum(axis=1, keepdims=True), unseen.sum(axis=1, keepdims=True)
        by_chance = np.log((in_hand + 1e-4) / (in_all - in_hand + 1e-4))
        return np.float32(BELIEF_WEIGHT) * (unseen * sigmoid(beliefs + by_chance) - held)

    def guesses(self, turn: Turn, beliefs: Floats, games: int) -> CuttleTables:
        """Players keep some ranks and spend others, so a hand is not a random few.

        In every second guess the rival has read our hand, so that no plan rests on a bluff alone.
        """
        one = super().guesses(turn, beliefs, 1)
        assert isinstance(one, CuttleTables)
        at = one.positions.copies(np.zeros(games, int))
        own, hand = at.hands if at.turn[0] == turn.seat else at.hands[::-1]
        at.seen[1::2] |= own[1::2]
        guessed = hand[:1] & ~at.seen[:1]
        _, unseen = each_card(guessed | at.deck[:1])
        rng, size = np.random.default_rng(turn.rng.getrandbits(64)), count(guessed)[0]
        arrivals = rng.exponential(size=(games, len(unseen))) / np.exp(beliefs)[unseen // 4]
        cards = BIT[unseen[arrivals.argsort(axis=1)]]
        hand ^= guessed ^ cards[:, :size].sum(axis=1)
        decks = np.pad(rng.permuted(cards[:, size:], axis=1), ((0, 0), (0, 1)))
        return CuttleTables(Positions.dealt(at.variant, at.data, decks))
