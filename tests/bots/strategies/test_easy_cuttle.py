from random import Random

from bots.strategies import STRATEGIES, Turn
from tests.games.rules.cuttle.game import Game


def choices(game):
    """Every move that the bot makes here, whatever its whim."""
    turns = (Turn.at(game.rules, game.state, Random(seed)) for seed in range(20))
    return {str(STRATEGIES["easy"](turn)) for turn in turns}


def test_it_wins_with_points_rather_than_defend():
    game = Game("""
        0> hand AC JC | points TC TD
        1  hand 4D | points TH TS | royals QS
    """)
    assert choices(game) == {"points AC"}


def test_it_wins_with_a_king():
    game = Game("""
        0> hand 6C KC | points 4C TD
        1
    """)
    assert choices(game) == {"royal KC"}


def test_it_wins_by_freeing_a_stolen_card():
    game = Game("""
        0> hand 2C 5C | points 4C TD
        1  points 9H+JH
    """)
    assert choices(game) == {"oneoff 2C JH"}


def test_it_prefers_a_win_that_cannot_be_countered():
    game = Game("""
        0> hand 2C JC | points 4C TD
        1  hand 4D | points 9H+JH
    """)
    assert choices(game) == {"jack JC 9H"}


def test_it_wins_with_a_card_that_a_seven_shows():
    game = Game(
        """
        0> hand 7C | points TC TD
        1
        deck QH AH ...
        """,
        "cuttle-cards",
    ).play("oneoff 7C", "resolve")
    assert choices(game) == {"points AH"}


def test_it_scuttles_a_rival_who_is_about_to_win():
    game = Game("""
        0> hand TS KC
        1  hand 4D | points 7H 9H
    """)
    assert choices(game) == {"scuttle TS 9H"}


def test_it_gives_up_its_own_points_to_stop_a_rival():
    game = Game("""
        0> hand AC 3C | points 7C TC
        1  hand 4D | points 7H 9H
    """)
    assert choices(game) == {"oneoff AC"}


def test_it_scraps_a_king_that_brings_the_rival_within_reach():
    game = Game("""
        0> hand 2C 5C
        1  hand 4D | points 9H | royals KH
    """)
    assert choices(game) == {"oneoff 2C KH"}


def test_it_keeps_one_offs_that_would_do_nothing():
    game = Game("""
        0> hand AC 3C 4C 6C
        1  hand 4D
        scrap 5D
    """)
    assert choices(game) <= {"draw", "points 3C", "points 4C", "points 6C", "points AC"}


def test_it_passes_rather_than_hand_the_rival_the_game():
    game = Game("""
        0> hand 6C | points 5H+JC
        1  points TC TD
        scrap ...
    """)
    assert choices(game) <= {"points 6C", "pass"}


def test_it_counters_an_ace_that_would_cost_it_points():
    game = Game("""
        0> hand AC
        1  hand 2D | points TH
    """).play("oneoff AC")
    assert choices(game) == {"counter 2D"}


def test_it_lets_through_an_ace_that_costs_the_rival_more():
    game = Game("""
        0> hand AC | points TC
        1  hand 2D | points 3H
    """).play("oneoff AC")
    assert choices(game) == {"resolve"}


def test_it_counters_to_save_the_game_however_small_the_card():
    game = Game("""
        0> hand 2C | points TC TD
        1  hand 2D | points AH+JH
    """).play("oneoff 2C JH")
    assert choices(game) == {"counter 2D"}


def test_it_counters_back_for_a_one_off_that_matters():
    game = Game("""
        0> hand AC 2C
        1  hand 2D | points 9H TH
    """).play("oneoff AC", "counter 2D")
    assert choices(game) == {"counter 2C"}


def test_it_counters_a_four_to_keep_a_good_hand():
    game = Game("""
        0> hand 4C
        1  hand 2D TH KH
    """).play("oneoff 4C")
    assert choices(game) == {"counter 2D"}


def test_it_discards_its_worst_cards():
    game = Game("""
        0> hand 4C
        1  hand 3D 4D TH JH KH
    """).play("oneoff 4C", "resolve")
    assert choices(game) == {"discard 3D 4D"}


def test_it_keeps_a_poor_card_that_would_win():
    game = Game("""
        0> hand 4C
        1  hand AD 3D QH | points 8H TH
    """).play("oneoff 4C", "resolve")
    assert choices(game) == {"discard AD QH"}


def test_it_takes_the_best_card_from_the_scrap():
    game = Game("""
        0> hand 3C
        1
        scrap 3D 5D KH
    """).play("oneoff 3C", "resolve")
    assert choices(game) == {"take KH"}


def test_it_can_make_the_last_move_that_the_limit_allows():
    game = Game(
        """
        0> hand AC | points TC TD
        1
        """,
        moves_made=999,
    )
    assert choices(game) == {"points AC"}
