"""Situations that have broken other servers of this game."""

import json

import pytest

from games.rules.referee import MOVE, Act, Standing, judge
from games.rules.values import SPECTATOR, NotYourTurn
from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game, in_every_ruleset


@in_every_ruleset
def test_a_seven_turns_up_the_last_card_a_jack_with_nothing_to_steal(ruleset):
    game = Game(
        """
        0> hand 7C
        1
        deck JH
        scrap ...
        """,
        ruleset,
    ).play("oneoff 7C", "resolve")
    assert game.legal() == {"discard JH"}
    assert game.play("discard JH").legal() == {"pass"}


@in_every_ruleset
def test_a_four_resolves_against_a_hand_that_countering_emptied(ruleset):
    game = Game(
        """
        0> hand 2C 4C
        1  hand 2D
        """,
        ruleset,
    ).play("oneoff 4C", "counter 2D", "counter 2C", "resolve")
    assert game.legal() == {"discard"}
    game.play("discard")
    assert game.position == position("""
        0
        1>
        scrap 2C 2D 4C
    """)


@in_every_ruleset
def test_a_jacked_card_is_scuttled_alike_from_the_hand_and_by_a_seven(ruleset):
    from_hand = Game(
        """
        0> hand 9S
        1  points 6H+JC+JD
        scrap 7C
        """,
        ruleset,
    ).play("scuttle 9S 6H")
    by_a_seven = Game(
        """
        0> hand 7C
        1  points 6H+JC+JD
        deck 9S ...
        """,
        ruleset,
    ).play("oneoff 7C", "resolve", "scuttle 9S 6H")
    expected = position("""
        0
        1>
        scrap 6H 7C 9S JC JD
    """)
    assert from_hand.position == by_a_seven.position == expected


def test_only_a_two_counters():
    game = Game("""
        0> hand AC
        1  hand 2D 3D
    """).play("oneoff AC")
    assert game.refusal("counter 3D") == "Only a 2 can counter."


def test_one_card_is_not_two_discards():
    game = Game("""
        0> hand 4C
        1  hand 5D 6D
    """).play("oneoff 4C", "resolve")
    assert game.refusal("discard 5D 5D") == "You can't discard the same card twice."


@pytest.mark.parametrize("card", ["2C", "9C"])
def test_a_buried_jack_is_no_target(card):
    game = Game("""
        0> hand 2C 9C
        1  points 6H+JC+JD
    """)
    assert "JC is covered" in game.refusal(f"oneoff {card} JC")


@pytest.mark.parametrize("moves", [["oneoff 4C"], ["oneoff 4C", "resolve"]])
def test_nobody_draws_while_the_rival_decides(moves):
    game = Game("""
        0> hand 4C
        1  hand 5D 6D
    """).play(*moves)
    with pytest.raises(NotYourTurn):
        judge(game.rules, Standing(game.state), Act(MOVE, 0, "draw"))
    assert game.refusal("draw")


def test_a_card_stays_frozen_through_a_snapshot():
    game = Game("""
        0> hand 9C
        1  royals KH
    """).play("oneoff 9C KH", "resolve")
    game.state = game.rules.load(json.loads(json.dumps(game.rules.dump(game.state))))
    assert "frozen" in game.refusal("royal KH")


def test_a_refusal_does_not_tell_where_a_hidden_card_is():
    in_their_hand = Game("0> hand 9C \n 1 hand KH")
    in_the_deck = Game("0> hand 9C \n 1 hand 4D \n deck KH ...")
    for move in ("royal KH", "oneoff 9C KH", "scuttle 9C KH"):
        assert in_their_hand.refusal(move) == in_the_deck.refusal(move)


def test_a_player_who_watches_their_own_match_sees_no_hand_and_no_deck():
    game = Game("""
        0> hand 9C | royals 8C
        1  hand KH | royals 8D
        deck 4D 5D ...
    """).play("draw")
    sent = json.dumps([game.view(SPECTATOR), game.last_events(seen_by=SPECTATOR)])
    assert [card for card in game.rules.cards if card in sent] == ["8C", "8D"]


def test_one_view_shows_what_is_pending_and_who_owes_it():
    game = Game("""
        0> hand 7C
        1
        deck KH ...
    """)
    view = game.play("oneoff 7C").view(0)
    assert (view["phase"], view["actor"], view["pending"]["card"]) == ("counter", 1, "7C")
    view = game.play("resolve").view(1)
    assert (view["phase"], view["actor"], view["revealed"]) == ("seven", 0, ["KH"])
