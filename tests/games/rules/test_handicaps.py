import pytest

from games.rules.handicaps import handicap_summary
from games.rules.values import InvalidSetup, Outcome
from games.rules.words import Names
from tests.games.rules.cuttle.game import Game as Cuttle
from tests.games.rules.playing import rules_of
from tests.games.rules.scuttle.game import Game as Scuttle


def handicapped(game, *by_seat):
    game.rules = game.rules.with_handicap(by_seat)
    return game


def goals(game):
    return [player["goal"] for player in game.view(None)["players"]]


@pytest.mark.parametrize(
    ("kings", "goal"), [("", 14), ("KC", 7), ("KC KD", 3), ("KC KD KH", 1), ("KC KD KH KS", 0)]
)
def test_it_lowers_what_the_kings_leave_but_not_below_one_and_zero_stays(kings, goal):
    game = Cuttle(f"0> hand 2C \n 1 hand 3C {'| royals ' * bool(kings)}{kings}")
    assert goals(handicapped(game, 0, 7)) == [21, goal]


def test_the_lowered_goal_wins_for_its_own_side_alone():
    position = "0> hand 5C | points TC \n 1 hand 5D | points TD"
    game = handicapped(Cuttle(position), 0, 6).play("points 5C")
    assert game.outcome is None
    assert game.play("points 5D").outcome == Outcome((1,), False, "goal")


def test_partners_count_it_once_and_it_adds_to_a_captain():
    game = Scuttle("0> \n 1 permanents captain-1 \n 2 \n 3 \n 4")
    assert goals(handicapped(game, 0, 6, 0, 6, 100)) == [30, 19, 30, 19, 1]


def test_the_robot_keeps_its_goal():
    view = handicapped(Scuttle("0>"), 5).view(0)
    assert (view["players"][0]["goal"], view["robot"]["goal"]) == (16, 21)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ([1, 2], "one number for each seat"),
        ([1, 0, 2, 0], "Partners"),
        ([-1, 0, -1, 0], "whole number"),
        ([True, 0, True, 0], "whole number"),
        ([[], 0, [], 0], "whole number"),
    ],
)
def test_a_bad_one_is_refused_with_its_cause(given, cause):
    with pytest.raises(InvalidSetup, match=cause):
        rules_of("scuttle", 4).with_handicap(given)


def test_it_is_told_side_by_side():
    names = Names(["Al", "Bea", "Cy", "Di", "Ed"], 1)
    assert handicap_summary((0, 6, 0, 6, 2), (0, 1, 0, 1, 2), (30, 24, 30, 24, 19), names) == (
        "With the handicap, you and Di need only 24; Ed needs only 19."
    )
