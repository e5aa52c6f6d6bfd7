"""What each seat, and a spectator, gets to know."""

import pytest

from games.rules.values import SPECTATOR
from tests.games.rules.cuttle.game import Game, in_every_ruleset
from tests.games.rules.cuttle.probe import cards_in_sight
from tests.games.rules.playing import random_game, rules_of

READERS = (0, 1, SPECTATOR)


def test_a_view_in_full():
    game = Game("""
        0> hand 9C TS | points 3C 7H+JC | royals KH
        1  hand 2D 5S | royals QD
        scrap AS
    """).play("oneoff 9C QD", "counter 2D")
    assert game.view(0) == {
        "game": "cuttle",
        "phase": "counter",
        "turn": 0,
        "actor": 0,
        "deck_size": 42,
        "deck_top": [],
        "scrap": ["AS"],
        "frozen": [],
        "revealed": [],
        "pending": {"seat": 0, "card": "9C", "target": "QD", "counters": ["2D"]},
        "passes": 0,
        "move_count": 2,
        "outcome": None,
        "players": [
            {
                "hand": ["TS"],
                "hand_size": 1,
                "known": [],
                "exposed": [],
                "points": [{"card": "3C", "jacks": []}, {"card": "7H", "jacks": ["JC"]}],
                "royals": ["KH"],
                "score": 10,
                "goal": 14,
            },
            {
                "hand": None,
                "hand_size": 1,
                "known": [],
                "exposed": [],
                "points": [],
                "royals": ["QD"],
                "score": 0,
                "goal": 21,
            },
        ],
    }


def test_only_the_drawer_sees_a_drawn_card():
    game = Game("""
        0>
        1
        deck KH ...
    """).play("draw")
    assert game.last_events(seen_by=0) == [("drew", 0, ["KH"])]
    assert game.last_events(seen_by=1) == [("drew", 0, None)]
    assert game.events[0].seen_by(SPECTATOR) == {
        "kind": "drew",
        "seat": 0,
        "cards": None,
        "count": 1,
    }


def test_a_card_taken_by_a_three_is_known_to_all_until_it_is_played():
    game = Game("""
        0> hand 3C TS
        1
        scrap KD
    """).play("oneoff 3C", "resolve", "take KD")
    assert game.last_events(seen_by=SPECTATOR) == [("took", 0, ["KD"]), ("scrapped", None, ["3C"])]
    assert game.player(0, seen_by=1)["known"] == ["KD"]
    assert game.player(0, seen_by=SPECTATOR)["known"] == ["KD"]
    assert game.player(0, seen_by=0)["exposed"] == ["KD"]
    game.play("draw", "royal KD")
    assert game.player(0, seen_by=1)["known"] == []


def test_a_card_returned_by_a_nine_stays_known_after_it_thaws():
    game = Game("""
        0> hand 9C
        1  hand 4D | points 7H+JC
    """).play("oneoff 9C JC", "resolve")
    assert game.last_events(seen_by=SPECTATOR) == [
        ("resolved", 0, ["9C"]),
        ("gained", 0, ["7H"]),
        ("returned", 1, ["JC"]),
        ("scrapped", None, ["9C"]),
    ]
    assert game.play("draw").player(1, seen_by=0)["known"] == ["JC"]


def test_a_cancelled_one_off_is_announced():
    game = Game("""
        0> hand AC
        1  hand 2D
    """).play("oneoff AC", "counter 2D", "resolve")
    assert ("cancelled", 0, ["AC"]) in game.last_events(seen_by=SPECTATOR)


def test_glasses_show_the_rivals_hand_to_their_wearer_alone():
    game = Game("""
        0> hand 8C TS
        1  hand 4D KS
    """).play("glasses 8C")
    assert game.player(1, seen_by=0)["hand"] == ["4D", "KS"]
    assert game.last_events(seen_by=0) == [("hand_seen", 1, ["4D", "KS"])]
    assert game.player(1, seen_by=1)["exposed"] == ["4D", "KS"]
    assert game.player(0, seen_by=1)["hand"] is None


def test_glasses_show_a_spectator_nothing():
    game = Game("""
        0> hand 8C
        1  hand 4D KS
    """).play("glasses 8C")
    assert game.last_events(seen_by=SPECTATOR) == [("hand_seen", 1, None)]
    assert game.play("draw").last_events(seen_by=SPECTATOR) == [("drew", 1, None)]
    watched = game.player(1, seen_by=SPECTATOR)
    assert (watched["hand"], watched["known"], watched["exposed"]) == (None, [], [])


def test_an_eight_played_for_points_shows_nothing():
    game = Game("""
        0> hand 8C
        1  hand 4D
    """).play("points 8C")
    assert game.player(1, seen_by=0)["hand"] is None


def test_what_glasses_showed_is_remembered_and_later_draws_are_not_seen():
    game = Game("""
        0> hand 8C
        1  hand 2D KS
        deck 5H AC AD 6H ...
    """).play("glasses 8C", "draw")
    assert game.last_events(seen_by=0) == [("drew", 1, ["5H"])]
    game.play("draw", "oneoff 2D 8C", "resolve", "draw", "draw")
    rival = game.player(1, seen_by=0)
    assert (rival["hand"], rival["known"], rival["hand_size"]) == (None, ["5H", "KS"], 3)


def test_a_seven_shows_nothing_until_it_resolves_and_then_shows_everyone():
    game = Game("""
        0> hand 7C
        1
        deck KH 4D ...
    """).play("oneoff 7C")
    assert [game.view(reader)["revealed"] for reader in READERS] == [[]] * 3
    game.play("resolve")
    assert [game.view(reader)["revealed"] for reader in READERS] == [["KH"]] * 3
    assert ("revealed", 0, ["KH"]) in game.last_events(seen_by=SPECTATOR)


def test_the_card_that_a_seven_left_is_known_on_the_deck_and_then_in_the_hand():
    game = Game(
        """
        0> hand 7C
        1
        deck KH 4D ...
        """,
        "cuttle-cards",
    ).play("oneoff 7C", "resolve", "points 4D")
    assert [game.view(reader)["deck_top"] for reader in READERS] == [["KH"]] * 3
    game.play("draw")
    assert game.last_events(seen_by=SPECTATOR) == [("drew", 1, ["KH"])]
    assert (game.view(0)["deck_top"], game.player(1, seen_by=0)["known"]) == ([], ["KH"])


def test_the_end_of_the_game_opens_no_hand():
    game = Game("""
        0> hand AC KS | points TC TD
        1  hand 4D
    """).play("points AC")
    assert [player["hand"] for player in game.view(SPECTATOR)["players"]] == [None, None]
    assert game.player(0, seen_by=1)["hand"] is None


@in_every_ruleset
@pytest.mark.parametrize("reader", READERS)
def test_a_view_lists_exactly_the_cards_in_hand_that_its_reader_has_seen(ruleset, reader):
    rules = rules_of(ruleset)
    for seed in range(15):
        seen = set()
        for state, _ in random_game(rules, seed):
            seen |= cards_in_sight(rules, state, reader)
            for hand, player in zip(state.hands, rules.view(state, reader)["players"], strict=True):
                assert set(player["hand"] or player["known"]) == seen.intersection(hand)
