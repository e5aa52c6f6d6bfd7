"""A small perceptron. Its first output is the logit of winning."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Layers = list[Floats]
"""Weights and biases, in turn."""

SHIPPED = Path(__file__).with_name("weights")
SAVED_TYPE = np.float16


def activations(layers: Layers, features: Floats) -> list[Floats]:
    """The input, each hidden layer, and the outputs."""
    found = [features]
    for place in range(0, len(layers), 2):
        summed = found[-1] @ layers[place]
        summed += layers[place + 1]
        found.append(summed if place == len(layers) - 2 else np.maximum(summed, 0, out=summed))
    return found


def sigmoid(logits: Floats) -> Floats:
    # Clipped, so that no estimate ties with a certain win or loss.
    chances: Floats = 1 / (1 + np.exp(-np.clip(logits, -10, 10)))
    return chances


def as_saved(layers: Layers) -> Layers:
    return [each.astype(SAVED_TYPE).astype(np.float32) for each in layers]


def save_layers(path: Path, layers: Layers) -> None:
    np.savez_compressed(path, *(each.astype(SAVED_TYPE) for each in layers))


def load_layers(path: Path) -> Layers:
    with np.load(path, allow_pickle=False) as stored:
        return [stored[f"arr_{place}"].astype(np.float32) for place in range(len(stored))]


@cache
def shipped_layers(game: str) -> Layers:
    return load_layers(SHIPPED / f"{game}.npz")
