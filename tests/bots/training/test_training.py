from itertools import islice

import numpy as np
import pytest

from bots.strategies.appraisal import INSIGHTS, Appraiser
from bots.strategies.cuttle.features import hidden_by_rank
from bots.strategies.network import load_layers, shipped_layers, sigmoid
from bots.training import training
from bots.training.arena import Table
from bots.training.learning import Learner
from bots.training.recipes import LAST_RATE, RECIPES, Recipe, Stage
from bots.training.self_play import Examples, Habits, Step, _examples
from tests.games.rules.playing import random_game, rules_of


@pytest.mark.parametrize("game", ["cuttle", "scuttle"])
def test_a_seed_gives_the_same_weights_even_across_an_interruption(game, tmp_path, monkeypatch):
    stage = Stage(1, 1e-3, Habits(eccentrics=0.5, readers=0.5, impatience=0.01))
    monkeypatch.setitem(RECIPES, game, Recipe([stage, stage], 1, [(3, Table(game))]))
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


def test_a_recipe_may_train_a_shipped_network_further(tmp_path, monkeypatch):
    brief = RECIPES["scuttle-duel"]._replace(diet=[(2, Table("scuttle"))])
    monkeypatch.setitem(RECIPES, "scuttle-duel", brief)
    list(training.train("scuttle-duel", tmp_path, 0, 1))

    change = load_layers(tmp_path / "scuttle-duel.npz")[0] - shipped_layers("scuttle")[0]
    assert 0 < abs(change).max() < 0.01


@pytest.mark.parametrize(("rounds", "ends"), [(1, [1]), (4, [3, 4]), (40, [30, 40])])
def test_each_stage_keeps_its_share_of_the_rounds_and_cools_fully(rounds, ends):
    stages = [Stage(6, 1e-3, Habits()), Stage(2, 1e-4, Habits(readers=1))]
    schedule = Recipe(stages, 1, []).schedule(rounds)

    assert [number for number, plan in enumerate(schedule, 1) if plan.ends_stage] == ends
    assert [schedule[end - 1].rate for end in ends] == pytest.approx([LAST_RATE] * len(ends))
    assert [plan.habits.readers for plan in schedule] == [0] * ends[0] + [1] * (rounds - ends[0])


def test_a_reader_sees_the_rivals_hand_and_leaves_no_trace_of_it():
    rules, insight = rules_of("cuttle"), INSIGHTS["cuttle"]
    tables = insight.tables(rules, [rules.start("seed")] * 2)

    def unseen(prospects):
        rows = prospects.rows[prospects.tables.searchsorted([0, 1])]
        return hidden_by_rank(rows)[0].sum(axis=1).tolist()

    assert unseen(tables.read_by_actors(np.array([True, False])).prospects()) == [41, 46]
    assert unseen(tables.prospects()) == [46, 46]


def test_a_learner_comes_to_fit_its_targets():
    rules, insight = rules_of("cuttle"), INSIGHTS["cuttle"]
    states = [state for state, move in random_game(rules, 0) if move][:10]
    prospects = insight.tables(rules, states).prospects()
    rows = prospects.rows[prospects.tables.searchsorted(range(len(states)))]
    targets = np.linspace(0.1, 0.9, len(rows))
    learner = Learner.new([insight.features(rows).shape[1], *insight.layer_sizes], seed=0)

    for seed in range(300):
        learner.learn(insight, Examples(rows, targets), 5e-4, np.random.default_rng(seed))

    fitted = sigmoid(Appraiser(insight, learner.layers).outputs(rows)[:, 0])
    assert fitted == pytest.approx(targets, abs=0.05)


def test_a_result_flows_back_along_a_seats_own_moves_until_one_that_explored():
    def step(seat, best_chance, was_best):
        facts = (0, seat, [best_chance], True, best_chance, was_best)
        return Step(*(np.array([each]) for each in facts))

    steps = [step(0, 0.2, True), step(0, 0.4, False), step(1, 0.3, True), step(0, 0.5, True)]
    rows, targets = _examples(steps, np.array([[1.0, 0.0]]), impatience=0)

    assert dict(zip(rows[:, 0], targets, strict=True)) == pytest.approx(
        {0.5: 1, 0.3: 0, 0.4: 0.5 + 0.6 * 0.5, 0.2: 0.4}
    )
