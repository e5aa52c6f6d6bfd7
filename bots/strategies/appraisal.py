"""Evaluates every legal move with the value network, in many games at once."""

from typing import NamedTuple

import numpy as np

from bots.strategies.cuttle.insight import CuttleInsight
from bots.strategies.insight import Insight, Ints, Prospects, Rows
from bots.strategies.network import Floats, Layers, activations, shipped_layers, sigmoid
from bots.strategies.scuttle.insight import ScuttleInsight

INSIGHTS: dict[str, Insight] = {"cuttle": CuttleInsight(), "scuttle": ScuttleInsight()}
ROWS_AT_ONCE = 1024
"""Few enough to stay in the processor's cache."""


class Appraiser(NamedTuple):
    insight: Insight
    layers: Layers

    @classmethod
    def shipped(cls, game: str, network: str | None = None) -> "Appraiser":
        """With the game's general network, unless another is named."""
        return cls(INSIGHTS[game], shipped_layers(network or game))

    def outputs(self, rows: Rows) -> Floats:
        parts = np.array_split(rows, 1 + len(rows) // ROWS_AT_ONCE)
        return np.concatenate(
            [activations(self.layers, self.insight.features(part))[-1] for part in parts]
        )

    def chances(self, prospects: Prospects) -> Floats:
        """The chance of winning for the seat that makes each move."""
        estimates = sigmoid(self.outputs(prospects.rows)[:, 0])
        chances = np.where(np.isnan(prospects.endings), estimates, prospects.endings)
        if (is_idle := prospects.is_idle).any():
            # A network that is ahead may otherwise repeat the position for ever.
            ceilings = np.float32(0.99) * _highest(prospects, chances * ~is_idle)
            chances = np.where(is_idle & (ceilings > 0), np.minimum(chances, ceilings), chances)
        return chances


def best_at_each_table(prospects: Prospects, chances: Floats) -> Ints:
    """The index of each table's best afterstate, and of the first if several tie."""
    best = np.flatnonzero(chances == _highest(prospects, chances))
    return best[_starts(prospects.tables[best])]


def _highest(prospects: Prospects, chances: Floats) -> Floats:
    """For each afterstate, the highest chance at its table."""
    highest: Floats = np.maximum.reduceat(chances, _starts(prospects.tables))[prospects.tables]
    return highest


def _starts(tables: Ints) -> Ints:
    return np.flatnonzero(np.diff(tables, prepend=-1))
