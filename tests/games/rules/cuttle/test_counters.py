import pytest

from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game, in_every_ruleset


@in_every_ruleset
def test_the_rival_is_asked_even_without_a_two(ruleset):
    game = Game(
        """
        0> hand AC
        1  points 7H
        """,
        ruleset,
    ).play("oneoff AC")
    assert game.position == position("""
        0
        1> points 7H
        phase counter
        pending AC
    """)
    assert game.legal() == {"resolve"}


def test_any_two_counters_and_hands_the_decision_back():
    game = Game("""
        0> hand 9C
        1  hand 2D 2H 5S | royals KH
    """).play("oneoff 9C KH")
    assert game.legal() == {"counter 2D", "counter 2H", "resolve"}
    game.play("counter 2H")
    assert game.position == position("""
        0>
        1  hand 2D 5S | royals KH
        phase counter
        pending 9C>KH 2H
    """)


def test_a_cancelled_one_off_still_uses_the_turn():
    game = Game("""
        0> hand AC
        1  hand 2D | points 7H
    """).play("oneoff AC", "counter 2D", "resolve")
    assert game.position == position("""
        0
        1> points 7H
        scrap AC 2D
    """)


def test_two_counters_let_the_one_off_through():
    game = Game("""
        0> hand AC 2C
        1  hand 2D | points 7H
    """).play("oneoff AC", "counter 2D", "counter 2C", "resolve")
    assert game.position == position("""
        0
        1>
        scrap AC 2C 2D 7H
    """)


def test_three_counters_cancel_a_two():
    game = Game("""
        0> hand 2C 2S
        1  hand 2D 2H | royals KH
    """).play("oneoff 2C KH", "counter 2D", "counter 2S", "counter 2H", "resolve")
    assert game.position == position("""
        0
        1> royals KH
        scrap 2C 2D 2H 2S
    """)


@in_every_ruleset
@pytest.mark.parametrize("card", ["3C", "4C", "5C", "7C"])
def test_a_cancelled_one_off_opens_no_phase(ruleset, card):
    game = Game(f"0> hand {card} \n 1 hand 2D KS \n scrap TH", ruleset)
    game.play(f"oneoff {card}", "counter 2D", "resolve")
    assert game.position == position(f"0 \n 1> hand KS \n scrap 2D {card} TH")
