"""Cancels and further actions, which the network was not trained on."""

from random import Random

import pytest

from bots.strategies import STRATEGIES, Turn
from tests.games.rules.scuttle.game import HIGH_SEAS, Game

pytestmark = pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])


def choices(level, game):
    turns = (Turn.at(game.rules, game.state, Random(seed)) for seed in range(3))
    return {str(STRATEGIES[level](turn)) for turn in turns}


def test_it_cancels_a_winning_treasure(level):
    seats = "0> hand chest-1 | treasures chest-2 chest-3 \n 1 hand parley-1 shark-1"
    assert choices(level, Game(seats, HIGH_SEAS).play("treasure chest-1")) == {"cancel parley-1"}


def test_it_keeps_its_cancel_from_a_trifle(level):
    seats = "0> hand dagger-1 shark-2 shark-3 \n 1 hand anchor-1 shark-1"
    assert choices(level, Game(seats, HIGH_SEAS).play("treasure dagger-1")) == {"allow"}


def test_it_cancels_the_cancel_of_its_own_win(level):
    seats = "0> hand chest-1 anchor-1 | treasures chest-2 chest-3 \n 1 hand parley-1"
    game = Game(seats, HIGH_SEAS).play("treasure chest-1", "cancel parley-1")
    assert choices(level, game) == {"cancel anchor-1"}


def test_it_sees_what_an_allowed_ability_would_take(level):
    seats = """
        0> hand grappling-hook-1 | treasures chest-1 compass-1
        1  hand anchor-1 | treasures dagger-1 chest-2
    """
    game = Game(seats, HIGH_SEAS).play("ability grappling-hook-1")
    assert choices(level, game) == {"cancel anchor-1"}


def test_it_finds_a_win_in_further_actions(level):
    seats = "0> hand full-sail-1 chest-1 shark-1 | treasures compass-1 \n 1 hand dagger-1"
    assert choices(level, Game(seats, HIGH_SEAS)) == {"ability full-sail-1"}
