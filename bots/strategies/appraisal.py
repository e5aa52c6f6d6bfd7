"""The network's opinion of every legal move, in many positions at once."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from bots.strategies.cuttle.insight import CuttleInsight
from bots.strategies.insight import Insight, Row
from bots.strategies.network import Floats, Layers, activations, shipped_layers, sigmoid
from bots.strategies.scuttle.insight import ScuttleInsight
from games.rules.interface import AnyRules
from games.rules.values import Move

INSIGHTS: dict[str, Insight] = {"cuttle": CuttleInsight(), "scuttle": ScuttleInsight()}


class Appraisal(NamedTuple):
    moves: list[Move]
    chances: list[float]
    """Of the seat to act, after each move."""
    rows: list[Row | None]
    """None where the move ends the game."""

    @property
    def best(self) -> int:
        return self.chances.index(max(self.chances))


class Appraiser(NamedTuple):
    insight: Insight
    layers: Layers

    @classmethod
    def shipped(cls, game: str) -> "Appraiser":
        return cls(INSIGHTS[game], shipped_layers(game))

    def outputs(self, rows: Sequence[Row]) -> Floats:
        return activations(self.layers, self.insight.features(rows))[-1]

    def appraise(self, positions: Sequence[tuple[AnyRules, Any]]) -> list[Appraisal]:
        legal = [rules.legal_moves(state) for rules, state in positions]
        prospects = [
            self.insight.prospects(rules, state, moves)
            for (rules, state), moves in zip(positions, legal, strict=True)
        ]
        rows = [row for own in prospects for _, row in own if type(row) is not float]
        estimates = iter(sigmoid(self.outputs(rows)[:, 0]).tolist() if rows else ())
        appraisals = []
        for moves, own in zip(legal, prospects, strict=True):
            found = Appraisal(moves, [-1.0] * len(moves), [None] * len(moves))
            for index, row in own:
                chance, row = (row, None) if type(row) is float else (next(estimates), row)
                if chance > found.chances[index]:
                    found.chances[index], found.rows[index] = chance, row
            appraisals.append(found)
        return appraisals
