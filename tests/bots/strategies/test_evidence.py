"""The measures of fair play. `make bench ARGS=fair_play` has the stand-ins' figures."""

from random import Random

import numpy as np
import pytest

from bots.strategies import Turn
from bots.strategies.appraisal import INSIGHTS
from bots.strategies.evidence import Evidence, weigh_choice
from bots.strategies.learned import appraise_quickly
from bots.training.arena import Table, play_game
from tests.support.stand_ins import evidence_of_game


def evidence_of(ruleset, stand_in, games):
    return Evidence.total(evidence_of_game(ruleset, stand_in, "test", n) for n in range(games))


def quick_network(rules, state, rng):
    appraisal = appraise_quickly(Turn.at(rules, state, rng))
    return appraisal.moves[appraisal.best]


@pytest.mark.parametrize(
    ("ruleset", "stand_in", "yardstick", "games"),
    [
        ("cuttle", "open-hand", "cards", 10),
        ("cuttle", "glasses", "shown", 4),
        ("cuttle", "foresight", "reply", 4),
        ("scuttle", "foresight", "reply", 4),
    ],
)
def test_each_yardstick_sees_its_kind_of_cheat(ruleset, stand_in, yardstick, games):
    assert evidence_of(ruleset, stand_in, games).fit(yardstick) > 2


def test_a_fair_player_fits_by_no_yardstick():
    evidence = evidence_of("cuttle", "medium", 3)
    assert max(abs(evidence.fit(each)) for each in ("cards", "shown", "reply")) < 2
    assert not evidence.suggests_an_engine("cuttle")


def test_copying_the_network_agrees_with_it_and_is_an_outlier_only_over_many_choices():
    rules, rng = Table("cuttle").rules(), Random(0)
    game = Evidence.total(
        weigh_choice(rules, state, move, 4, rng)
        for state, move in play_game(rules, [quick_network] * 2, "copy")
        if move
    )
    assert (game.agreement, game.loss) == (1, 0)
    assert [game.seconds_when_clear, game.seconds_when_close] == pytest.approx([4, 4])
    assert not game.suggests_an_engine("cuttle")
    assert Evidence.total([game] * 20).suggests_an_engine("cuttle")


def test_a_move_made_after_leaving_the_table_is_not_timed():
    rules = Table("cuttle").rules()
    state, move = next(play_game(rules, ["easy"] * 2, "slow"))
    evidence = weigh_choice(rules, state, move, 3600, Random(0))
    assert (evidence.open_choices, evidence.clear_timed, evidence.close_timed) == (1, 0, 0)


@pytest.mark.parametrize(
    ("ruleset", "seats"), [("cuttle", 2), ("cuttle-cards", 2), ("scuttle", 2), ("scuttle", 4)]
)
def test_a_redeal_changes_the_hidden_hands_and_nothing_that_the_seat_sees(ruleset, seats):
    rules, changed = Table(ruleset, seats).rules(), 0
    for state, move in play_game(rules, ["easy"] * seats, "redeal"):
        if move:
            turn = Turn.at(rules, state, Random(0))
            for other in INSIGHTS[rules.game].redeals(turn, state, np.zeros(13), 2):
                assert rules.view(other, turn.seat) == turn.view
                assert other.deck[:2] == state.deck[:2]
                cards = [sorted(sum(each.hands, each.deck)) for each in (state, other)]
                assert cards[0] == cards[1]
                changed += other.hands != state.hands
    assert changed
