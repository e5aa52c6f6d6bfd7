"""Where the rule sets differ, apart from hand limits, sevens and freezing."""

import pytest

from games.rules.catalogue import CURRENT, DEFAULT_RULESET
from games.rules.cuttle.cards import DECK
from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game, in_every_ruleset
from tests.games.rules.playing import rules_of


def test_cuttle_is_the_default():
    assert DEFAULT_RULESET == "cuttle"


@in_every_ruleset
def test_the_house_option_is_on_unless_turned_off(ruleset):
    assert CURRENT[ruleset].complete_options({}) == {"queen_blocks_counters": True}


@pytest.mark.parametrize(
    ("ruleset", "first_hand"), [("cuttle", 6), ("cuttle-traditional", 5), ("cuttle-cards", 5)]
)
def test_eleven_cards_are_dealt_from_the_top_and_seat_0_starts(ruleset, first_hand):
    state = rules_of(ruleset).start("unused", DECK)
    assert state.hands == (DECK[:first_hand], DECK[first_hand:11])
    assert (state.deck, state.phase, state.actor) == (DECK[11:], "main", 0)


@pytest.mark.parametrize(
    ("ruleset", "goals"),
    [
        ("cuttle", [21, 14, 10, 5, 0]),
        ("cuttle-traditional", [21, 14, 10, 7, 5]),
        ("cuttle-cards", [21, 14, 10, 5, 0]),
    ],
)
def test_goals_by_the_number_of_kings(ruleset, goals):
    kings = ["KC", "KD", "KH", "KS"]
    games = [Game(f"0> royals QC {' '.join(kings[:count])} \n 1", ruleset) for count in range(5)]
    assert [game.player(0, seen_by=0)["goal"] for game in games] == goals
    assert {game.player(1, seen_by=0)["goal"] for game in games} == {21}


@pytest.mark.parametrize(
    ("ruleset", "takes"),
    [
        ("cuttle", {"take 3H", "take KD"}),
        ("cuttle-traditional", {"take 3H", "take KD"}),
        ("cuttle-cards", {"take KD"}),
    ],
)
def test_whether_a_three_takes_a_three(ruleset, takes):
    game = Game(
        """
        0> hand 3C
        1
        scrap 3H KD
        """,
        ruleset,
    )
    assert game.play("oneoff 3C", "resolve").legal() == takes


def test_in_cuttle_cards_a_scrap_of_threes_is_no_use_to_a_three():
    game = Game(
        """
        0> hand 3C
        1
        scrap 3H
        """,
        "cuttle-cards",
    )
    assert game.legal("oneoff") == set()


def test_in_cuttle_cards_a_five_discards_one_and_then_draws_three():
    game = Game(
        """
        0> hand 5C 6D TS
        1
        deck KH 9S 3D 4D ...
        """,
        "cuttle-cards",
    ).play("oneoff 5C", "resolve")
    assert game.legal() == {"discard 6D", "discard TS"}
    game.play("discard 6D")
    assert game.position == position("""
        0  hand 3D 9S TS KH
        1>
        deck 4D ...
        scrap 5C 6D
    """)


def test_in_cuttle_cards_a_five_from_an_empty_hand_discards_nothing():
    game = Game(
        """
        0> hand 5C
        1
        deck KH 9S
        scrap ...
        """,
        "cuttle-cards",
    ).play("oneoff 5C", "resolve")
    assert game.legal() == {"discard"}
    game.play("discard")
    assert game.position == position("""
        0  hand 9S KH
        1>
        scrap ...
    """)


def test_in_traditional_a_nine_cannot_hit_point_cards():
    game = Game(
        """
        0> hand 9C
        1  points 4D 7H+JC | royals KH
        """,
        "cuttle-traditional",
    )
    assert game.legal("oneoff") == {"oneoff 9C JC", "oneoff 9C KH"}
