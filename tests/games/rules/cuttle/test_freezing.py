import pytest

from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game

A_TWO_TO_RETURN = """
    0> hand 2C 6C 9C | points AD | royals KC
    1  hand AS | points 2H
"""


@pytest.mark.parametrize("ruleset", ["cuttle", "cuttle-cards"])
def test_a_returned_card_has_no_use_for_one_turn_and_everyone_knows_it(ruleset):
    game = Game(A_TWO_TO_RETURN, ruleset).play("oneoff 9C 2H", "resolve")
    assert [move for move in game.legal() if "2H" in move] == []
    assert [game.view(reader)["frozen"] for reader in (0, 1, None)] == [["2H"]] * 3
    game.play("draw", "draw")
    assert {"points 2H", "scuttle 2H AD", "oneoff 2H KC"} <= game.legal()


def test_in_cuttle_it_cannot_counter_during_its_holders_turn():
    game = Game(A_TWO_TO_RETURN).play("oneoff 9C 2H", "resolve", "oneoff AS", "counter 2C")
    assert game.legal() == {"resolve"}


def test_in_cuttle_it_can_counter_once_that_turn_has_ended():
    game = Game(A_TWO_TO_RETURN).play("oneoff 9C 2H", "resolve", "draw", "oneoff 6C")
    assert game.legal() == {"counter 2H", "resolve"}


def test_in_cuttle_cards_it_thaws_with_its_holders_next_move():
    game = Game(A_TWO_TO_RETURN, "cuttle-cards")
    game.play("oneoff 9C 2H", "resolve", "oneoff AS", "counter 2C")
    assert game.legal() == {"counter 2H", "resolve"}


def test_in_traditional_nothing_freezes():
    game = Game(
        """
        0> hand 9C
        1  royals KH
        """,
        "cuttle-traditional",
    ).play("oneoff 9C KH", "resolve")
    assert game.legal() == {"draw", "royal KH"}


@pytest.mark.parametrize("ruleset", ["cuttle", "cuttle-cards"])
def test_a_nine_in_reply_moves_the_freeze_to_the_other_hand(ruleset):
    game = Game(
        """
        0> hand 9C | royals KC
        1  hand 9D | royals KH
        """,
        ruleset,
    ).play("oneoff 9C KH", "resolve", "oneoff 9D KC", "resolve")
    assert game.position == position("""
        0> hand *KC
        1  hand KH
        scrap 9C 9D
    """)
