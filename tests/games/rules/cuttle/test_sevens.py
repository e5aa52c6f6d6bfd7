import pytest

from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game, in_every_ruleset


@pytest.mark.parametrize("ruleset", ["cuttle", "cuttle-traditional"])
def test_the_top_card_must_be_played_in_any_of_its_ways(ruleset):
    game = Game(
        """
        0> hand 7C TS
        1  points 4D
        deck 8H KS ...
        """,
        ruleset,
    ).play("oneoff 7C", "resolve")
    assert game.legal() == {"points 8H", "glasses 8H", "scuttle 8H 4D"}
    game.play("points 8H")
    assert game.position == position("""
        0  hand TS | points 8H
        1> points 4D
        deck KS ...
        scrap 7C
    """)


def test_a_jack_with_a_target_must_steal():
    game = Game("""
        0> hand 7C
        1  points 4D
        deck JH ...
    """).play("oneoff 7C", "resolve")
    assert game.legal() == {"jack JH 4D"}


def test_a_jack_that_a_queen_stops_is_discarded():
    game = Game("""
        0> hand 7C
        1  points 4D | royals QS
        deck JH ...
    """).play("oneoff 7C", "resolve")
    assert game.legal() == {"discard JH"}
    game.play("discard JH")
    assert game.position == position("""
        0
        1> points 4D | royals QS
        scrap 7C JH
    """)


@in_every_ruleset
@pytest.mark.parametrize("card", ["5H", "7H"])
def test_a_shown_five_or_seven_is_a_one_off_only_with_another_card_left(ruleset, card):
    def moves_with(deck):
        game = Game(f"0> hand 7C \n 1 \n deck {deck} \n scrap ...", ruleset)
        return game.play("oneoff 7C", "resolve").legal()

    assert moves_with(card) == {f"points {card}"}
    assert moves_with(f"{card} JS") == {f"points {card}", f"oneoff {card}"}


def test_a_shown_three_is_judged_before_the_seven_reaches_the_scrap():
    game = Game("""
        0> hand 7C
        1
        deck 3H ...
    """).play("oneoff 7C", "resolve")
    assert game.legal() == {"points 3H"}


def test_a_shown_three_can_take_the_seven():
    game = Game("""
        0> hand 7C
        1
        deck 3H ...
        scrap KD
    """).play("oneoff 7C", "resolve", "oneoff 3H", "resolve")
    assert game.legal() == {"take 7C", "take KD"}


def test_a_shown_one_off_can_be_countered():
    game = Game("""
        0> hand 7C
        1  hand 2D | points TH
        deck AH ...
    """).play("oneoff 7C", "resolve", "oneoff AH", "counter 2D", "resolve")
    assert game.position == position("""
        0
        1> points TH
        scrap AH 2D 7C
    """)


def test_sevens_chain():
    game = Game("""
        0> hand 7C
        1
        deck 7H KS ...
    """).play("oneoff 7C", "resolve", "oneoff 7H", "resolve", "royal KS")
    assert game.position == position("""
        0  royals KS
        1>
        scrap 7C 7H
    """)


def test_of_two_shown_cards_the_unplayed_one_stays_on_top():
    game = Game(
        """
        0> hand 7C
        1
        deck TH KS 4D ...
        """,
        "cuttle-cards",
    ).play("oneoff 7C", "resolve")
    assert game.legal() == {"points TH", "royal KS"}
    game.play("royal KS")
    assert game.position == position("""
        0  royals KS
        1>
        deck TH 4D ...
        scrap 7C
    """)


def test_a_jack_cannot_be_discarded_while_the_other_card_can_be_played():
    game = Game(
        """
        0> hand 7C
        1
        deck JH KS ...
        """,
        "cuttle-cards",
    ).play("oneoff 7C", "resolve")
    assert game.legal() == {"royal KS"}


def test_of_two_unplayable_jacks_one_is_discarded():
    game = Game(
        """
        0> hand 7C
        1
        deck JH JS ...
        """,
        "cuttle-cards",
    ).play("oneoff 7C", "resolve")
    assert game.legal() == {"discard JH", "discard JS"}
    game.play("discard JS")
    assert game.position == position("""
        0
        1>
        deck JH ...
        scrap 7C JS
    """)
