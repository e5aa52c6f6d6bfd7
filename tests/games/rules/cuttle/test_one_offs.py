"""Every one-off but the 7, which has a file of its own."""

import pytest

from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game, in_every_ruleset


@in_every_ruleset
def test_an_ace_scraps_all_points_with_their_jacks(ruleset):
    game = Game(
        """
        0> hand AS | points 3C 9D+JH | royals KH
        1  points 7H+JC+JD | royals 8C QD
        """,
        ruleset,
    ).play("oneoff AS", "resolve")
    assert game.position == position("""
        0  royals KH
        1> royals 8C QD
        scrap AS 3C 7H 9D JC JD JH
    """)


def test_on_an_empty_table_only_an_ace_and_a_six_need_nothing():
    game = Game("""
        0> hand AS 2S 4S 5S 6S 7S 8S 9S
        1
        scrap ...
    """)
    assert game.legal("oneoff") == {"oneoff AS", "oneoff 6S"}


@in_every_ruleset
def test_a_two_aims_at_the_rivals_royals_glasses_and_top_jacks(ruleset):
    game = Game(
        """
        0> hand 2C | points 3C+JS | royals KS
        1  points 4D 7H+JC+JD | royals 8C KH
        """,
        ruleset,
    )
    assert game.legal("oneoff") == {"oneoff 2C 8C", "oneoff 2C KH", "oneoff 2C JD"}


def test_a_two_scraps_a_royal():
    game = Game("""
        0> hand 2C
        1  royals 8C KH
    """).play("oneoff 2C KH", "resolve")
    assert game.position == position("""
        0
        1> royals 8C
        scrap 2C KH
    """)


def test_a_two_on_a_jack_brings_the_point_card_over_with_the_jacks_left():
    game = Game("""
        0> hand 2C
        1  points 7H+JC+JD
    """).play("oneoff 2C JD", "resolve")
    assert game.position == position("""
        0  points 7H+JC
        1>
        scrap 2C JD
    """)


def test_a_three_needs_a_card_in_the_scrap():
    game = Game("""
        0> hand 3C
        1
    """)
    assert game.legal("oneoff") == set()


@in_every_ruleset
def test_a_three_takes_a_card_but_not_itself(ruleset):
    game = Game(
        """
        0> hand 3C
        1
        scrap 5H KD
        """,
        ruleset,
    ).play("oneoff 3C", "resolve")
    assert game.legal() == {"take 5H", "take KD"}
    game.play("take KD")
    assert game.position == position("""
        0  hand KD
        1>
        scrap 3C 5H
    """)


def test_a_three_can_take_the_counters_just_spent():
    game = Game("""
        0> hand 2C 3C
        1  hand 2D
        scrap 5H
    """).play("oneoff 3C", "counter 2D", "counter 2C", "resolve")
    assert game.legal() == {"take 2C", "take 2D", "take 5H"}


@in_every_ruleset
def test_a_four_has_the_rival_choose_two_cards_and_then_take_their_turn(ruleset):
    game = Game(
        """
        0> hand 4C
        1  hand 5H 9D KS
        """,
        ruleset,
    ).play("oneoff 4C", "resolve")
    assert game.legal() == {"discard 5H 9D", "discard 5H KS", "discard 9D KS"}
    game.play("discard 5H KS")
    assert game.position == position("""
        0
        1> hand 9D
        scrap 4C 5H KS
    """)


def test_a_four_takes_a_lone_card():
    game = Game("""
        0> hand 4C
        1  hand KS
    """).play("oneoff 4C", "resolve")
    assert game.legal() == {"discard KS"}


@pytest.mark.parametrize("ruleset", ["cuttle", "cuttle-traditional"])
def test_a_five_draws_two(ruleset):
    game = Game(
        """
        0> hand 5C 6D
        1
        deck KH 9S 3D ...
        """,
        ruleset,
    ).play("oneoff 5C", "resolve")
    assert game.position == position("""
        0  hand 6D 9S KH
        1>
        deck 3D ...
        scrap 5C
    """)


def test_a_five_draws_as_far_as_the_deck_lasts():
    game = Game("""
        0> hand 5C
        1
        deck KH
        scrap ...
    """).play("oneoff 5C", "resolve")
    assert game.position == position("""
        0  hand KH
        1>
        scrap ...
    """)


@in_every_ruleset
def test_a_six_scraps_royals_and_jacks_and_returns_stolen_points(ruleset):
    game = Game(
        """
        0> hand 6C | points 3C 9D+JH | royals KH
        1  points 4S+JS 7H+JC+JD | royals 8C QD
        """,
        ruleset,
    ).play("oneoff 6C", "resolve")
    assert game.position == position("""
        0  points 3C 4S
        1> points 7H 9D
        scrap 6C 8C JC JD JH JS QD KH
    """)


@pytest.mark.parametrize("ruleset", ["cuttle", "cuttle-cards"])
def test_a_nine_aims_at_a_twos_targets_and_the_rivals_points(ruleset):
    game = Game(
        """
        0> hand 9C | points 3C+JS | royals KS
        1  points 7H+JC+JD | royals 8C KH
        """,
        ruleset,
    )
    assert game.legal("oneoff") == {"oneoff 9C 7H", "oneoff 9C JD", "oneoff 9C 8C", "oneoff 9C KH"}


def test_a_nine_returns_a_royal_to_the_rivals_hand():
    game = Game("""
        0> hand 9C
        1  royals KH
    """).play("oneoff 9C KH", "resolve")
    assert game.position == position("""
        0
        1> hand *KH
        scrap 9C
    """)


def test_a_nine_gives_a_stolen_card_to_the_thief_and_scraps_its_jacks():
    game = Game("""
        0> hand 9C
        1  points TH+JD
    """).play("oneoff 9C TH", "resolve")
    assert game.position == position("""
        0
        1> hand *TH
        scrap 9C JD
    """)


def test_a_nine_on_a_jack_brings_the_point_card_over():
    game = Game("""
        0> hand 9C
        1  points TH+JC+JD
    """).play("oneoff 9C JD", "resolve")
    assert game.position == position("""
        0  points TH+JC
        1> hand *JD
        scrap 9C
    """)
