from itertools import islice

import numpy as np
import pytest

from bots.strategies.appraisal import INSIGHTS, Appraiser
from bots.strategies.network import load_layers, sigmoid
from bots.training import training
from bots.training.learning import Learner
from tests.games.rules.playing import random_game, rules_of


@pytest.mark.parametrize("game", ["cuttle", "scuttle"])
def test_a_seed_gives_the_same_weights_even_across_an_interruption(game, tmp_path, monkeypatch):
    monkeypatch.setitem(training.DIETS, game, [(3, game, {}, 2)])
    monkeypatch.setattr(training, "CHECKPOINT_EVERY", 1)

    def weights(name, seed, stop_after=0):
        folder = tmp_path / name
        folder.mkdir()
        list(islice(training.train(game, folder, seed, 2), stop_after))
        assert len(list(training.train(game, folder, seed, 2))) == 2 - stop_after
        return load_layers(folder / f"{game}.npz")[0]

    whole = weights("whole", seed=1)
    assert np.array_equal(whole, weights("interrupted", seed=1, stop_after=1))
    assert not np.array_equal(whole, weights("other", seed=2))


def test_a_learner_comes_to_fit_its_targets():
    rules, insight = rules_of("cuttle"), INSIGHTS["cuttle"]
    states = [state for state, move in random_game(rules, 0) if move][:10]
    rows = [insight.prospects(rules, state, rules.legal_moves(state))[0][1] for state in states]
    targets = np.linspace(0.1, 0.9, len(rows))
    learner = Learner.new([insight.features(rows).shape[1], *insight.layer_sizes], seed=0)

    for seed in range(150):
        learner.learn(insight, list(zip(rows, targets, strict=True)), 5e-4, seed)

    fitted = sigmoid(Appraiser(insight, learner.layers).outputs(rows)[:, 0])
    assert fitted == pytest.approx(targets, abs=0.05)
