"""Adam, on the cross-entropy of the chance of winning."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from bots.strategies.insight import Insight
from bots.strategies.network import Floats, Layers, activations, sigmoid
from bots.training.self_play import Examples

BATCH = 512
MOMENTUM, SMOOTHING = 0.9, 0.999
WEIGHT_DECAY = 0.02


class Learner(NamedTuple):
    layers: Layers
    momentum: Layers
    squares: Layers

    @classmethod
    def new(cls, sizes: list[int], seed: int) -> "Learner":
        rng, layers = np.random.default_rng(seed), []
        for inputs, outputs in pairwise(sizes):
            weights = rng.normal(0, inputs**-0.5, (inputs, outputs))
            layers += [weights.astype(np.float32), np.zeros(outputs, np.float32)]
        return cls.starting_from(layers)

    @classmethod
    def starting_from(cls, layers: Layers) -> "Learner":
        # Starting the squares above zero makes the first steps small, as a warm-up would.
        return cls(
            layers,
            [np.zeros_like(each) for each in layers],
            [np.full_like(each, 1e-5) for each in layers],
        )

    @classmethod
    def mean(cls, learners: list["Learner"]) -> "Learner":
        parts = zip(*learners, strict=True)
        return cls(*([np.mean(each, axis=0) for each in zip(*part, strict=True)] for part in parts))

    def learn(
        self, insight: Insight, examples: Examples, rate: float, rng: np.random.Generator
    ) -> float:
        """One pass. Returns the root mean squared error on the examples before it saw them."""
        order, squared = rng.permutation(len(examples.rows)), []
        for batch in np.array_split(order, max(1, len(order) // BATCH)):
            rows = examples.rows[batch]
            *hidden, outputs = activations(self.layers, insight.features(rows))
            miss = sigmoid(outputs[:, :1]) - examples.targets[batch, None]
            error = np.hstack([miss, insight.belief_error(rows, outputs[:, 1:])]) / len(batch)
            self._descend(hidden, error.astype(np.float32), rate)
            squared.append(float((miss**2).mean()))
        return float(np.mean(squared) ** 0.5)

    def _descend(self, inputs: list[Floats], error: Floats, rate: float) -> None:
        for place in reversed(range(len(inputs))):
            gradients = inputs[place].T @ error, error.sum(axis=0)
            if place:
                error = (error @ self.layers[2 * place].T) * (inputs[place] > 0)
            for index, gradient in enumerate(gradients, start=2 * place):
                momentum, squares = self.momentum[index], self.squares[index]
                # The tiny terms keep a dead unit's numbers out of the slow subnormal range.
                momentum += (1 - MOMENTUM) * (gradient + 1e-20 - momentum)
                squares += (1 - SMOOTHING) * (gradient * gradient + 1e-16 - squares)
                self.layers[index] *= 1 - rate * WEIGHT_DECAY
                self.layers[index] -= rate * momentum / np.sqrt(squares)
