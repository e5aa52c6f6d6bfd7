"""The network's opinion of every legal move, at many tables at once."""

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
    def shipped(cls, game: str) -> "Appraiser":
        return cls(INSIGHTS[game], shipped_layers(game))

    def outputs(self, rows: Rows) -> Floats:
        parts = np.array_split(rows, 1 + len(rows) // ROWS_AT_ONCE)
        return np.concatenate(
            [activations(self.layers, self.insight.features(part))[-1] for part in parts]
        )

    def chances(self, prospects: Prospects) -> Floats:
        """Of the seat that makes each move."""
        estimates = sigmoid(self.outputs(prospects.rows)[:, 0])
        return np.where(np.isnan(prospects.endings), estimates, prospects.endings)


def best_at_each_table(prospects: Prospects, chances: Floats) -> Ints:
    """The place of the first prospect with its table's highest chance."""
    starts = np.flatnonzero(np.diff(prospects.tables, prepend=-1))
    best = np.flatnonzero(chances == np.maximum.reduceat(chances, starts)[prospects.tables])
    return best[best.searchsorted(starts)]
