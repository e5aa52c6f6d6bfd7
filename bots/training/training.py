"""Rounds of self-play. In each, two learners play and learn apart, and are then averaged."""

import gc
import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bots.strategies.appraisal import INSIGHTS, Appraiser
from bots.strategies.insight import Tables
from bots.strategies.network import save_layers
from bots.training.learning import Learner
from bots.training.self_play import Examples, Habits, play_games
from games.rules.catalogue import CURRENT

LEARNERS = 2
"""Fixed, so that the weights don't depend on the machine's cores."""
FIRST_RATE, LAST_RATE = 1e-3, 2e-5
FIRST_EXPLORATION, LAST_EXPLORATION = 0.2, 0.1
CHECKPOINT_EVERY = 20


class Recipe(NamedTuple):
    rounds: int
    passes: int
    """Over a round's examples."""
    habits: Habits
    diet: list[tuple[int, str, dict[str, bool], int]]
    """One learner's games in a round: how many of each rule set, with its options and seats."""


_HOUSE = {"queen_blocks_counters": False}
RECIPES = {
    "cuttle": Recipe(
        440,
        1,
        Habits(eccentrics=0.5),
        [
            (950, "cuttle", {}, 2),
            (550, "cuttle-cards", {}, 2),
            (200, "cuttle-traditional", {}, 2),
            (100, "cuttle", _HOUSE, 2),
        ],
    ),
    "scuttle": Recipe(
        100,
        3,
        Habits(impatience=0.004),
        [(games, "scuttle", {}, seats) for seats, games in enumerate((30, 70, 16, 14, 8), 1)],
    ),
}


def train(game: str, folder: Path, seed: int, rounds: int) -> Iterator[tuple[int, float]]:
    """Yields each round's number and error. It goes on from a checkpoint of the same run."""
    checkpoint = folder / f"{game}-seed{seed}-of{rounds}.checkpoint.npz"
    done, learner = _resumed(checkpoint) if checkpoint.exists() else (0, _novice(game, seed))
    # Games make many tuples and no cycles, so the collector would only cost time.
    with ProcessPoolExecutor(LEARNERS, initializer=gc.disable) as pool:
        for number in range(done + 1, rounds + 1):
            heat = math.cos(number / rounds * math.pi / 2) ** 2
            seeds = [[seed, number, each] for each in range(LEARNERS)]
            futures = [pool.submit(_one_round, game, learner, heat, each) for each in seeds]
            learners, errors = zip(*(future.result() for future in futures), strict=True)
            learner = Learner.mean(list(learners))
            if number % CHECKPOINT_EVERY == 0 or number == rounds:
                draft = checkpoint.with_suffix(".draft.npz")
                np.savez(draft, np.array(number), *(each for part in learner for each in part))
                draft.replace(checkpoint)
                save_layers(folder / f"{game}.npz", learner.layers)
            yield number, sum(errors) / LEARNERS


def _dealt(game: str, rng: np.random.Generator) -> Iterator[Tables]:
    for games, ruleset, options, seats in RECIPES[game].diet:
        rules = CURRENT[ruleset].rules(CURRENT[ruleset].complete_options(options), seats)
        decks = (tuple(rng.permutation(rules.cards).tolist()) for _ in range(games))
        yield INSIGHTS[game].tables(rules, [rules.start(str(rng.random()), each) for each in decks])


def _novice(game: str, seed: int) -> Learner:
    insight, rows = INSIGHTS[game], next(_dealt(game, np.random.default_rng(seed))).prospects().rows
    return Learner.new([insight.features(rows).shape[1], *insight.layer_sizes], seed)


def _resumed(checkpoint: Path) -> tuple[int, Learner]:
    with np.load(checkpoint, allow_pickle=False) as stored:
        done, *arrays = (stored[f"arr_{place}"] for place in range(len(stored)))
    size = len(arrays) // 3
    return int(done), Learner(arrays[:size], arrays[size : 2 * size], arrays[2 * size :])


def _one_round(game: str, learner: Learner, heat: float, seed: list[int]) -> tuple[Learner, float]:
    """`heat` falls from 1 to 0 over the training."""
    rng, appraiser = np.random.default_rng(seed), Appraiser(INSIGHTS[game], learner.layers)
    recipe = RECIPES[game]
    exploration = LAST_EXPLORATION + (FIRST_EXPLORATION - LAST_EXPLORATION) * heat
    examples = Examples.joined(
        [
            play_games(appraiser, tables, recipe.habits, exploration, rng)
            for tables in _dealt(game, rng)
        ]
    )
    rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * heat
    errors = [learner.learn(appraiser.insight, examples, rate, rng) for _ in range(recipe.passes)]
    return learner, errors[0]
