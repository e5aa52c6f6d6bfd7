import pytest

from games.rules.values import Outcome
from tests.games.rules.cuttle.game import Game


def won_by(seat):
    return Outcome((seat,), False, "goal")


def test_twenty_points_are_not_enough_and_twenty_one_are():
    game = Game("""
        0> hand AC TH | points TC
        1
    """)
    assert game.play("points TH", "draw").outcome is None
    assert game.play("points AC").outcome == won_by(0)


def test_nothing_is_played_after_the_end():
    game = Game("""
        0> hand 9C | points TC TH
        1
    """).play("points 9C")
    assert game.rules.to_act(game.state) is None
    assert game.legal() == set()
    assert game.refusal("draw") == "The game is over."


def test_a_king_wins_by_lowering_the_goal():
    game = Game("""
        0> hand KC | points 4C TH
        1
    """)
    assert game.play("royal KC").outcome == won_by(0)


@pytest.mark.parametrize(
    ("ruleset", "outcome"),
    [("cuttle", won_by(0)), ("cuttle-cards", won_by(0)), ("cuttle-traditional", None)],
)
def test_four_kings_with_no_points(ruleset, outcome):
    game = Game(
        """
        0> hand KS | royals KC KD KH
        1
        """,
        ruleset,
    )
    assert game.play("royal KS").outcome == outcome


def test_a_six_can_make_the_rival_win_on_your_turn():
    game = Game("""
        0> hand 6C | points 5H+JC
        1  points TC TD
    """)
    assert game.play("oneoff 6C", "resolve").outcome == won_by(1)


def test_a_six_takes_the_kings_before_the_goal_is_checked():
    game = Game("""
        0> hand 6C | points TC | royals KC
        1  points 5H+JC
    """)
    assert game.play("oneoff 6C", "resolve").outcome is None


def test_three_passes_in_a_row_are_a_draw():
    game = Game("""
        0> points TH
        1
        scrap ...
    """)
    assert game.play("pass", "pass").outcome is None
    assert game.play("pass").outcome == Outcome.drawn("passes")


def test_any_other_move_restarts_the_count_of_passes():
    game = Game("""
        0> hand AC
        1
        scrap ...
    """)
    assert game.play("pass", "pass", "points AC", "pass", "pass").outcome is None


def test_threes_that_fetch_each_other_are_stopped_at_the_thousandth_move():
    game = Game("""
        0> hand 3C
        1  hand 3D
        scrap 3H ...
    """)
    moves_made = 0
    while game.outcome is None and moves_made < 2000:
        game.play(min(game.legal("oneoff 3") | game.legal("resolve") | game.legal("take 3")))
        moves_made += 1
    assert (moves_made, game.outcome) == (1000, Outcome.drawn("move_limit"))


@pytest.mark.parametrize(
    ("move", "outcome"), [("points AC", won_by(0)), ("oneoff AC", Outcome.drawn("move_limit"))]
)
def test_the_thousandth_move_draws_unless_it_wins(move, outcome):
    game = Game(
        """
        0> hand AC | points TC TD
        1
        """,
        moves_made=999,
    )
    assert game.play(move).outcome == outcome
