"""Rounds of self-play. In each, two learners play and learn apart, and are then averaged."""

import gc
import math
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random

import numpy as np

from bots.strategies.appraisal import INSIGHTS, Appraiser
from bots.strategies.network import save_layers
from bots.training.learning import Learner
from bots.training.self_play import play_games
from games.rules.catalogue import CURRENT
from games.rules.interface import AnyRules

LEARNERS = 2
"""Fixed, so that the weights don't depend on the machine's cores."""
FIRST_RATE, LAST_RATE = 1e-3, 2e-5
CHECKPOINT_EVERY = 20

_HOUSE = {"queen_blocks_counters": False}
# One learner's games in a round: how many of each rule set, with its options and seats.
DIETS: dict[str, list[tuple[int, str, dict[str, bool], int]]] = {
    "cuttle": [
        (160, "cuttle", {}, 2),
        (160, "cuttle-cards", {}, 2),
        (40, "cuttle-traditional", {}, 2),
        *((8, ruleset, _HOUSE, 2) for ruleset in ("cuttle", "cuttle-cards", "cuttle-traditional")),
    ],
    "scuttle": [
        (games, "scuttle", {}, seats) for seats, games in enumerate((30, 70, 16, 14, 8), 1)
    ],
}
ROUNDS = {"cuttle": 240, "scuttle": 100}


def train(game: str, folder: Path, seed: int, rounds: int) -> Iterator[tuple[int, float]]:
    """Yields each round's number and error. It goes on from a checkpoint of the same run."""
    checkpoint = folder / f"{game}-seed{seed}-of{rounds}.checkpoint.npz"
    done, learner = _resumed(checkpoint) if checkpoint.exists() else (0, _novice(game, seed))
    # Games make many tuples and no cycles, so the collector would only cost time.
    with ProcessPoolExecutor(LEARNERS, initializer=gc.disable) as pool:
        for number in range(done + 1, rounds + 1):
            rate = (
                LAST_RATE + (FIRST_RATE - LAST_RATE) * math.cos(number / rounds * math.pi / 2) ** 2
            )
            seeds = [f"{seed} {number} {each}" for each in range(LEARNERS)]
            futures = [pool.submit(_one_round, game, learner, rate, each) for each in seeds]
            learners, errors = zip(*(future.result() for future in futures), strict=True)
            learner = Learner.mean(list(learners))
            if number % CHECKPOINT_EVERY == 0 or number == rounds:
                draft = checkpoint.with_suffix(".draft.npz")
                np.savez(draft, np.array(number), *(each for part in learner for each in part))
                draft.replace(checkpoint)
                save_layers(folder / f"{game}.npz", learner.layers)
            yield number, sum(errors) / LEARNERS


def _tables(game: str) -> list[AnyRules]:
    return [
        rules
        for games, ruleset, options, seats in DIETS[game]
        for rules in [CURRENT[ruleset].rules(CURRENT[ruleset].complete_options(options), seats)]
        * games
    ]


def _novice(game: str, seed: int) -> Learner:
    insight, rules = INSIGHTS[game], _tables(game)[0]
    state = rules.start("")
    [(_, row), *_] = insight.prospects(rules, state, rules.legal_moves(state))
    return Learner.new([insight.features([row]).shape[1], *insight.layer_sizes], seed)


def _resumed(checkpoint: Path) -> tuple[int, Learner]:
    with np.load(checkpoint, allow_pickle=False) as stored:
        done, *arrays = (stored[f"arr_{place}"] for place in range(len(stored)))
    size = len(arrays) // 3
    return int(done), Learner(arrays[:size], arrays[size : 2 * size], arrays[2 * size :])


def _one_round(game: str, learner: Learner, rate: float, seed: str) -> tuple[Learner, float]:
    rng, insight = Random(seed), INSIGHTS[game]
    examples = play_games(Appraiser(insight, learner.layers), _tables(game), rng)
    return learner, learner.learn(insight, examples, rate, rng.getrandbits(32))
