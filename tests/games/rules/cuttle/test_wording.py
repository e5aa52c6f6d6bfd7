"""What a player is told of a move, and of a refusal."""

import pytest

from tests.games.rules.cuttle.game import Game

TABLE = """
    0> hand 2C 3C 4C 8C 9C JC KC *TS
    1  points 4D 9H+JD+JH | royals KH
"""


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("points 9C", "Play 9♣ for points"),
        ("scuttle 8C 4D", "Scuttle 4♦ with 8♣"),
        ("jack JC 9H", "Steal 9♥ with J♣"),
        ("glasses 8C", "Play 8♣ as glasses"),
        ("oneoff 2C KH", "Play 2♣ to scrap K♥"),
    ],
)
def test_a_move_in_words(move, words):
    assert Game(TABLE).describe(move) == words


def test_resolve_says_what_it_would_do():
    game = Game("""
        0> hand AC
        1  hand 2D
    """)
    assert game.play("oneoff AC").describe("resolve") == "Let A♣ resolve"
    assert game.play("counter 2D").describe("resolve") == "Let A♣ be cancelled"


@pytest.mark.parametrize(
    ("ruleset", "effect"), [("cuttle", "draw two"), ("cuttle-cards", "discard one and draw three")]
)
def test_a_five_is_described_by_its_rule_set(ruleset, effect):
    assert Game("0> hand 5C \n 1", ruleset).describe("oneoff 5C") == f"Play 5♣ to {effect}"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("draw", "can't draw with 8 cards"),
        ("pass", "only when the deck is empty"),
        ("resolve", "no one-off to resolve"),
        ("counter 2C", "no one-off to counter"),
        ("take 4D", "only with a 3"),
        ("discard 2C", "don't have to discard"),
        ("points 5S", "5S is not in your hand"),
        ("points TS", "TS is frozen"),
        ("points KC", "Only a number card"),
        ("royal JC", "Only a king or a queen"),
        ("glasses 9C", "Only an 8"),
        ("scuttle KC 4D", "Only a number card"),
        ("scuttle 9C 9H", "9C is too low to scuttle 9H"),
        ("scuttle 9C KH", "KH is not one of your rival's point cards"),
        ("jack KC 4D", "Only a jack"),
        ("oneoff 8C", "Only an ace, a 2 to 7 or a 9"),
        ("oneoff 2C", "A 2 must target one of your rival's royals"),
        ("oneoff 2C 4D", "A 2 must target one of your rival's royals"),
        ("oneoff 9C", "A 9 must target one of your rival's point cards"),
        ("oneoff 2C JD", "JD is covered"),
        ("oneoff 3C", "The scrap has no card"),
        ("oneoff 4C", "needs a card in your rival's hand"),
        ("oneoff 4C KH", "Only a 2 or a 9 takes a target"),
    ],
)
def test_a_refusal_on_your_turn_names_the_rule(move, reason):
    assert reason in Game(TABLE).refusal(move)


def test_a_refusal_names_the_queen():
    game = Game("""
        0> hand 2C JC
        1  hand AS QS | points 4D | royals QH KH
    """)
    assert "queen protects 4D from jacks" in game.refusal("jack JC 4D")
    assert "queen protects KH" in game.refusal("oneoff 2C KH")
    game.play("draw", "royal QS")
    assert "queens protect each other" in game.refusal("oneoff 2C QH")
    game.play("draw", "oneoff AS")
    assert "queen protects their cards from counters" in game.refusal("counter 2C")


def test_a_refusal_names_the_empty_deck():
    game = Game("""
        0> hand 5C
        1
        scrap ...
    """)
    assert "The deck is empty" in game.refusal("draw")
    assert "A 5 needs a card left in the deck" in game.refusal("oneoff 5C")


@pytest.mark.parametrize(
    ("one_off", "move", "reason"),
    [
        ("3C", "draw", "First take a card"),
        ("3C", "take KS", "KS is not in the scrap"),
        ("3C", "take 3H", "a 3 can't take another 3"),
        ("4C", "discard TD", "must discard 2 cards"),
        ("4C", "discard TD KS", "KS is not in your hand"),
        ("5C", "discard", "must discard 1 card now"),
        ("7C", "points 3C", "what your 7 turned over: KS or JS"),
        ("7C", "points KS", "Only a number card"),
    ],
)
def test_a_refusal_in_a_one_offs_phase_says_what_is_owed(one_off, move, reason):
    game = Game(
        """
        0> hand 3C 4C 5C 7C
        1  hand TD TH
        deck KS JS ...
        scrap 3H 6H
        """,
        "cuttle-cards",
    )
    assert reason in game.play(f"oneoff {one_off}", "resolve").refusal(move)
