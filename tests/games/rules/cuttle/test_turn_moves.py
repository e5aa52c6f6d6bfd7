import pytest

from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game, in_every_ruleset


@in_every_ruleset
def test_a_draw_takes_the_top_card_and_ends_the_turn(ruleset):
    game = Game(
        """
        0> hand 3C
        1
        deck KH 5D ...
        """,
        ruleset,
    ).play("draw")
    assert game.position == position("""
        0  hand 3C KH
        1>
        deck 5D ...
    """)


def test_passing_needs_an_empty_deck_and_drawing_a_card_in_it():
    game = Game("""
        0>
        1
        deck KH
        scrap ...
    """)
    assert game.legal() == {"draw"}
    assert game.play("draw").legal() == {"pass"}


def test_a_player_with_cards_may_pass_and_nothing_moves():
    game = Game("""
        0> hand TH
        1
        scrap ...
    """).play("pass")
    assert game.position == position("""
        0  hand TH
        1>
        scrap ...
    """)


@pytest.mark.parametrize(("card", "score"), [("AC", 1), ("2D", 2), ("8H", 8), ("TS", 10)])
def test_a_number_card_scores_its_number(card, score):
    game = Game(f"0> hand {card} \n 1").play(f"points {card}")
    assert game.position == position(f"0 points {card} \n 1>")
    assert game.player(0, seen_by=1)["score"] == score


def test_what_the_high_cards_can_do():
    game = Game("""
        0> hand 8C TC JC QC KC
        1  points 9H
    """)
    assert game.legal() == {
        "draw",
        "points 8C",
        "glasses 8C",
        "points TC",
        "scuttle TC 9H",
        "jack JC 9H",
        "royal QC",
        "royal KC",
    }


def test_a_scuttle_goes_by_rank_then_suit_and_only_at_the_rival():
    game = Game("""
        0> hand 5H | points AC
        1  points 4S 5D 5S 6C
    """)
    assert game.legal("scuttle") == {"scuttle 5H 4S", "scuttle 5H 5D"}


def test_a_scuttle_scraps_both_cards_and_the_jacks():
    game = Game("""
        0> hand 9S
        1  points 3C 7H+JC+JD
    """).play("scuttle 9S 7H")
    assert game.position == position("""
        0
        1> points 3C
        scrap 7H 9S JC JD
    """)


def test_kings_queens_and_glasses_join_the_royals_and_score_nothing():
    game = Game("""
        0> hand KH 8D
        1  hand QS
    """).play("royal KH", "royal QS", "glasses 8D")
    assert game.position == position("""
        0  royals 8D KH
        1> royals QS
    """)
    assert game.player(0, seen_by=0)["score"] == 0


def test_glasses_can_be_neither_scuttled_nor_stolen():
    game = Game("""
        0> hand TS JC
        1  royals 8D
    """)
    assert game.legal() == {"draw", "points TS"}


def test_a_jack_steals_a_point_card_and_another_steals_it_back():
    game = Game("""
        0> hand JS
        1  hand JC | points 7H
    """).play("jack JS 7H")
    assert game.position == position("""
        0  points 7H+JS
        1> hand JC
    """)
    game.play("jack JC 7H")
    assert game.position == position("""
        0>
        1  points 7H+JS+JC
    """)


def test_a_jack_has_no_use_on_its_own_side():
    game = Game("""
        0> hand JS | points 7H
        1
    """)
    assert game.legal() == {"draw"}
