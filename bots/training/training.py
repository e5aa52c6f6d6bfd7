"""Rounds of self-play. In each, two learners play and learn apart, and are then averaged."""

import gc
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from bots.strategies.appraisal import INSIGHTS, Appraiser
from bots.strategies.insight import Tables
from bots.strategies.network import as_saved, save_layers, shipped_layers
from bots.training.learning import Learner
from bots.training.recipes import RECIPES, Round
from bots.training.self_play import Examples, play_games

LEARNERS = 2
"""Fixed, so that the weights don't depend on the machine's cores."""
CHECKPOINT_EVERY = 20


def train(game: str, folder: Path, seed: int, rounds: int) -> Iterator[tuple[int, float]]:
    """Yields each round's number and error. It goes on from a checkpoint of the same run.

    `game` names one of `RECIPES`.
    """
    checkpoint = folder / f"{game}-seed{seed}-of{rounds}.checkpoint.npz"
    done, learner = _resumed(checkpoint) if checkpoint.exists() else (0, _new_learner(game, seed))
    # Games make many tuples and no cycles, so the collector would only cost time.
    with ProcessPoolExecutor(LEARNERS, initializer=gc.disable) as pool:
        for number, plan in enumerate(RECIPES[game].schedule(rounds)[done:], done + 1):
            seeds = [[seed, number, each] for each in range(LEARNERS)]
            futures = [pool.submit(_one_round, game, learner, plan, each) for each in seeds]
            learners, errors = zip(*(future.result() for future in futures), strict=True)
            learner = Learner.mean(list(learners))
            if plan.ends_stage:
                # So the next stage can as well start from a weights file.
                learner = Learner.starting_from(as_saved(learner.layers))
            if number % CHECKPOINT_EVERY == 0 or number == rounds:
                draft = checkpoint.with_suffix(".draft.npz")
                np.savez(draft, np.array(number), *(each for part in learner for each in part))
                draft.replace(checkpoint)
                save_layers(folder / f"{game}.npz", learner.layers)
            yield number, sum(errors) / LEARNERS


def _dealt(game: str, rng: np.random.Generator) -> Iterator[Tables]:
    for games, table in RECIPES[game].diet:
        rules = table.rules()
        decks = (tuple(rng.permutation(rules.cards).tolist()) for _ in range(games))
        states = [rules.start(str(rng.random()), each) for each in decks]
        yield INSIGHTS[rules.game].tables(rules, states)


def _new_learner(game: str, seed: int) -> Learner:
    recipe = RECIPES[game]
    if recipe.starts_from:
        return Learner.starting_from(shipped_layers(recipe.starts_from))
    insight = INSIGHTS[recipe.game]
    rows = next(_dealt(game, np.random.default_rng(seed))).prospects().rows
    return Learner.new([insight.features(rows).shape[1], *insight.layer_sizes], seed)


def _resumed(checkpoint: Path) -> tuple[int, Learner]:
    with np.load(checkpoint, allow_pickle=False) as stored:
        done, *arrays = (stored[f"arr_{place}"] for place in range(len(stored)))
    size = len(arrays) // 3
    return int(done), Learner(arrays[:size], arrays[size : 2 * size], arrays[2 * size :])


def _one_round(game: str, learner: Learner, plan: Round, seed: list[int]) -> tuple[Learner, float]:
    rng, appraiser = (
        np.random.default_rng(seed),
        Appraiser(INSIGHTS[RECIPES[game].game], learner.layers),
    )
    examples = Examples.joined(
        [
            play_games(appraiser, tables, plan.habits, plan.exploration, rng)
            for tables in _dealt(game, rng)
        ]
    )
    passes = range(RECIPES[game].passes)
    errors = [learner.learn(appraiser.insight, examples, plan.rate, rng) for _ in passes]
    return learner, errors[0]
