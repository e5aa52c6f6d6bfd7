from dataclasses import replace
from random import Random

import numpy as np
import pytest

from bots.strategies import STRATEGIES, Turn, appraisal, learned
from bots.strategies.appraisal import INSIGHTS, Appraiser
from bots.strategies.lookahead import NO_SEARCH, Budget, look_ahead
from bots.strategies.network import SHIPPED
from games.rules.catalogue import CURRENT
from games.rules.cuttle.cards import RANKS
from tests.games.rules.cuttle.diagram import parse
from tests.games.rules.cuttle.game import Game
from tests.games.rules.playing import random_game, random_history, rules_of
from tests.games.rules.probes import PROBES
from tests.games.rules.scuttle.game import EVERY_WORD, HIGH_SEAS

TABLES = {
    **{
        f"{each.id}-{n}": rules_of(each.id, n)
        for each in CURRENT.values()
        for n in each.seat_counts
    },
    "house option": rules_of("cuttle", queen_blocks_counters=False).with_handicap([0, 6]),
    **{f"own deck-{n}": rules_of("scuttle", n, EVERY_WORD) for n in (1, 3, 5)},
    "high seas": rules_of("scuttle", 2, HIGH_SEAS),
}


@pytest.fixture(params=TABLES)
def rules(request, monkeypatch):
    for game in INSIGHTS:
        small = learned.Budgets(Budget(1, 2, 2), Budget(1, 3, 4), Budget(1, 3, 4))
        monkeypatch.setitem(learned.BUDGETS, game, small)
    return TABLES[request.param]


def twins(rules, count):
    """Pairs of live positions that differ only in cards which the seat to act has not seen."""
    rng = Random(0)
    for seed in range(count):
        history = random_history(rules, seed)
        history = history[: rng.randint(1, min(40, len(history) - 1))]
        state = history[-1].state
        yield state, PROBES[rules.game].twin(rules, history, rules.to_act(state), rng)[-1].state


def test_every_level_makes_the_same_legal_move_whatever_it_has_not_seen(rules):
    for state, twin in twins(rules, 8):
        for strategy in STRATEGIES.values():
            move = strategy(Turn.at(rules, state, Random(1)))
            assert move in rules.legal_moves(state)
            assert move == strategy(Turn.at(rules, twin, Random(1)))


@pytest.mark.parametrize("ruleset", ["cuttle", "cuttle-cards"])
def test_in_training_and_in_playouts_the_network_is_shown_no_hidden_card(ruleset):
    rules, insight = rules_of(ruleset), INSIGHTS["cuttle"]

    def inputs(state):
        return insight.features(insight.tables(rules, [state]).prospects().rows)

    for state, twin in twins(rules, 150):
        assert np.array_equal(inputs(state), inputs(twin))


def test_no_level_but_random_misses_a_move_that_wins_on_the_spot(rules):
    def wins(state, move):
        after, _ = rules.apply(state, move)
        is_luck = after.deck != state.deck and rules.game == "scuttle"
        return after.outcome and rules.to_act(state) in after.outcome.winners and not is_luck

    states = (state for seed in range(12) for state, _ in random_game(rules, seed))
    chances = [s for s in states if any(wins(s, move) for move in rules.legal_moves(s))]
    assert chances
    for name in ("easy", "medium", "hard", "expert"):
        for state in chances[:20]:
            move = STRATEGIES[name](Turn.at(rules, state, Random(0)))
            after, _ = rules.apply(state, move)
            targets = [each for each in rules.legal_moves(after) if each.kind == "choose"]
            assert wins(state, move) or any(wins(after, each) for each in targets), (name, move)


def test_random_tries_every_move():
    rules = rules_of("cuttle")
    turn = Turn.at(rules, rules.start("seed"), Random(0))
    assert {STRATEGIES["random"](turn) for _ in range(500)} == set(turn.legal_moves)


def test_an_expert_with_no_time_plays_the_networks_move_and_with_time_sometimes_knows_better():
    rules = rules_of("cuttle")

    def moves_of(name, **changes):
        turns = (Turn.at(rules, rules.start(str(seed)), Random(0)) for seed in range(4))
        return [STRATEGIES[name](replace(turn, **changes)) for turn in turns]

    assert moves_of("expert", deadline=0) == moves_of("hard", deadline=0) != moves_of("expert")


@pytest.mark.parametrize(
    ("table", "network"),
    [("scuttle-2", "scuttle-duel"), ("scuttle-3", "scuttle"), ("high seas", "scuttle")],
)
def test_expert_uses_the_duel_network_only_at_the_table_that_it_trained_on(table, network):
    rules = TABLES[table]

    def turn():
        return replace(Turn.at(rules, rules.start("seed"), Random(0)), deadline=0)

    expected = look_ahead(turn(), NO_SEARCH, network).chances
    assert max(learned.appraise_as_expert(turn()).chances) == pytest.approx(max(expected))


def test_cards_that_differ_only_in_a_suit_that_never_counts_get_the_same_chance():
    rules = rules_of("cuttle")
    turn = Turn.at(rules, parse("0> hand KC KS 9D TD \n 1 hand 4D 5D 6D"), Random(0))
    chances = dict(zip(*learned.appraise_as_expert(turn), strict=True))
    club, spade = (chances[rules.parse_move(move)] for move in ("royal KC", "royal KS"))
    # A row's place in a matrix product can change its last bits.
    assert club == pytest.approx(spade, abs=1e-6)
    assert len(set(chances.values())) > 2


def test_no_network_fetches_a_three_with_a_three_unless_it_must(monkeypatch):
    rules, insight = rules_of("cuttle"), INSIGHTS["cuttle"]

    def choices(scrap):
        game = Game(f"0> hand 3C 9C \n 1 hand 4D 5D \n scrap {scrap}").play("oneoff 3C", "resolve")
        turn = Turn.at(rules, game.state, Random(0))
        return {str(STRATEGIES[name](turn)) for name in ("hard", "expert")}

    # One layer, which likes nothing but a 3 in the hand.
    inputs = len(Appraiser.shipped("cuttle").layers[0])
    weights = np.zeros((inputs, insight.layer_sizes[-1]), np.float32)
    weights[RANKS.index("3"), 0] = 5
    monkeypatch.setattr(appraisal, "shipped_layers", lambda _: [weights, weights[0] * 0])

    assert choices("3D 6D") == {"take 6D"}
    assert choices("3D") == {"take 3D"}


def test_the_shipped_weights_are_under_5_mb():
    assert 0 < sum(file.stat().st_size for file in SHIPPED.iterdir()) < 5_000_000
