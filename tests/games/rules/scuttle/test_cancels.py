"""Cards that are played out of turn."""

import pytest

from games.rules.values import InvalidMove, Outcome
from games.rules.words import Names, Transition
from tests.games.rules.scuttle.game import EVERY_WORD, HIGH_SEAS, Game

DUEL = """
    0> hand chest-1 captain-1 dagger-1 parley-2 | treasures shark-1
    1  hand parley-1 parley-3 cannon-1 | treasures chest-2
"""


def told(game, move, reader):
    before, seat = game.state, game.to_act
    game.play(move)
    change = Transition(before, game.state, seat, game.rules.parse_move(move), game.events)
    return game.rules.words.summary(change, change.move, Names(["Al", "Bea"], reader))


@pytest.mark.parametrize("move", ["treasure chest-1", "ability captain-1", "ability dagger-1"])
def test_a_treasure_a_permanent_and_an_ability_can_each_be_cancelled(move):
    game = Game(DUEL, HIGH_SEAS).play(move)
    assert (game.to_act, game.view(None)["phase"]) == (1, "cancel")
    assert game.legal() == {"cancel parley-1", "cancel parley-3", "allow"}

    game.play("cancel parley-1", "allow")
    assert game.discards == f"{move.split()[1]} parley-1"
    assert game.standings() == [(8, 21), (10, 21)]
    assert (game.to_act, game.view(None)["phase"]) == (1, "main")


def test_a_target_is_chosen_only_once_the_card_is_allowed():
    game = Game(DUEL, HIGH_SEAS).play("ability dagger-1", "allow")
    assert (game.to_act, game.legal()) == (0, {"choose chest-2"})


@pytest.mark.parametrize(
    ("answers", "score", "discards"),
    [
        (["allow"], 18, ""),
        (["cancel parley-1", "cancel parley-2", "allow"], 18, "parley-1 parley-2"),
        (
            ["cancel parley-1", "cancel parley-2", "cancel parley-3", "allow"],
            8,
            "chest-1 parley-1 parley-2 parley-3",
        ),
    ],
)
def test_a_cancel_can_be_cancelled(answers, score, discards):
    game = Game(DUEL, HIGH_SEAS).play("treasure chest-1", *answers)
    assert (game.standings()[0][0], game.discards, game.to_act) == (score, discards, 1)


def test_every_opponent_with_any_card_is_asked_clockwise_and_no_partner():
    game = Game(
        """
        0  hand cannon-1
        1> hand chest-1 dagger-1
        2
        3  hand parley-1
        4  hand parley-2 cannon-2
        """,
        HIGH_SEAS,
    ).play("treasure chest-1")
    asked = [game.to_act, game.play("allow").to_act]
    assert (asked, game.legal()) == ([4, 0], {"allow"})
    assert game.play("allow").at(1) == "hand dagger-1 | treasures chest-1"


def test_a_cancel_is_answered_by_the_opponents_of_its_own_player():
    game = Game("0> hand chest-1 dagger-1 \n 1 hand parley-1 \n 2 hand parley-2", HIGH_SEAS)
    game.play("treasure chest-1", "cancel parley-1")
    assert game.to_act == 2
    assert game.play("cancel parley-2", "allow").at(0) == "hand dagger-1 | treasures chest-1"


def test_with_no_card_in_any_opponents_hand_a_play_takes_effect_at_once():
    game = Game("0> hand chest-1 \n 1", HIGH_SEAS).play("treasure chest-1")
    assert game.last_events(seen_by=1) == [("treasure", 0, ["chest-1"])]


def test_a_winning_treasure_wins_only_once_it_is_allowed():
    game = Game("0> hand chest-1 | treasures chest-2 chest-3 \n 1 hand parley-1", HIGH_SEAS)
    assert game.play("treasure chest-1").outcome is None
    assert game.play("allow").outcome == Outcome((0,), False, "goal")


def test_a_card_that_was_turned_over_can_be_cancelled_and_the_ability_goes_on():
    game = Game("0> hand atlas-1 \n 1 hand nay-1 coin-3 \n deck coin-1 coin-2 coin-4", EVERY_WORD)
    game.play("ability atlas-1", "allow", "treasure coin-1", "cancel nay-1")
    game.play("treasure coin-2", "allow")
    assert (game.at(0), game.discards) == ("treasures coin-2", "atlas-1 coin-1 nay-1")


def test_a_cancel_does_nothing_else_and_on_its_holders_turn_only_the_rest():
    cancelled = Game("0> hand coin-1 \n 1 hand nay-1 \n deck coin-2 coin-3", EVERY_WORD)
    assert cancelled.play("treasure coin-1", "cancel nay-1", "draw").to_act == 0
    assert Game("0> hand nay-1 \n 1 \n deck coin-2", EVERY_WORD).play("ability nay-1").to_act == 0


def test_a_draw_and_a_curse_are_not_asked_about():
    seats = "0 hand parley-1 | treasures chest-1 \n 1 \n 2 \n 3 \n 4> hand dagger-1"
    assert Game(seats, HIGH_SEAS).play("curse dagger-1").legal() == {"choose chest-1"}
    assert Game(DUEL, HIGH_SEAS).play("draw").view(None)["phase"] == "main"


def test_the_robot_never_cancels_and_is_never_cancelled():
    deck = "deck fair-wind-1 fair-wind-2 chest-2 chest-3 cannon-1 cannon-2"
    game = Game(f"0> hand chest-1 parley-1 \n robot row captain-1 anchor-1 \n {deck}", HIGH_SEAS)
    game.play("treasure chest-1")
    assert (game.standings(), game.discards) == ([(10, 21)], "anchor-1")
    assert game.view(0)["phase"] == "main"
    assert game.view(0)["robot"]["treasures"] == ["fair-wind-2"]


def test_whoever_leaves_is_not_asked_and_their_cancel_stands():
    seats = "0> hand chest-1 dagger-1 \n 1 hand parley-1 cannon-1 \n 2 hand cannon-2"
    assert Game(seats, HIGH_SEAS).play("treasure chest-1").resign(1).to_act == 2
    game = Game(seats, HIGH_SEAS).play("treasure chest-1", "cancel parley-1").resign(1)
    assert game.play("allow", "allow").discards == "cannon-1 chest-1 parley-1"


def test_when_the_active_player_leaves_every_card_in_the_middle_is_discarded():
    game = Game("0> hand chest-1 \n 1 hand parley-1 \n 2 hand cannon-2", HIGH_SEAS)
    game.play("treasure chest-1", "cancel parley-1").resign(0)
    assert (game.discards, game.to_act, game.state.agenda) == ("chest-1 parley-1", 1, ())


@pytest.mark.parametrize(
    ("hand", "orders", "move"),
    [
        ("cannon-1", {}, None),
        ("cannon-1", {"play_only_move": True}, None),
        ("cannon-1", {"allow_without_cancel": True}, "allow"),
        ("parley-1", {"allow_without_cancel": True}, None),
        ("parley-1", {"allow_always": True}, "allow"),
    ],
)
def test_standing_orders_can_answer(hand, orders, move):
    game = Game(f"0> hand chest-1 \n 1 hand {hand}", HIGH_SEAS).play("treasure chest-1")
    assert game.rules.automatic_move(game.state, orders) == (move and game.rules.parse_move(move))


def test_refusals_say_what_to_do():
    game = Game(DUEL, HIGH_SEAS)
    assert game.refusal("allow") == "No card has just been played for you to allow."
    assert game.refusal("ability parley-2") == "Parley can only cancel."
    game.play("treasure chest-1")
    assert game.refusal("draw") == "First allow Chest, or cancel it."
    assert game.refusal("cancel cannon-1") == "Cannon can't cancel."
    assert game.refusal("cancel parley-2") == "parley-2 is not in your hand."


def test_a_deck_without_cancels_has_no_such_moves():
    with pytest.raises(InvalidMove, match=r"choose, discard\.$"):
        Game("0> \n 1").play("allow")


def test_each_step_is_told():
    game = Game(DUEL, HIGH_SEAS)
    assert told(game, "treasure chest-1", 1) == "Al played Chest for 10 doubloons."
    assert game.rules.words.prompt(game.state) == "Chest would score 10 doubloons. Cancel it?"
    assert told(game, "cancel parley-1", 0) == "Bea played Parley to cancel your Chest."
    assert game.rules.words.prompt(game.state) == "Parley would cancel Chest. Cancel it?"
    assert told(game, "allow", 0) == "Your Chest was cancelled."


def test_further_actions_are_told_though_no_card_moves():
    game = Game("0> hand full-sail-1 \n 1 hand parley-1", HIGH_SEAS).play("ability full-sail-1")
    assert told(game, "allow", 1) == "Al used Full Sail to take 2 more actions."
