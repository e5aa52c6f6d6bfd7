"""`play again` and `play extra`."""

from games.rules.scuttle.turns import MOST_FURTHER_ACTIONS
from games.rules.values import Outcome
from tests.games.rules.scuttle.game import HIGH_SEAS, Game

CHESTS = "deck chest-1 chest-2 chest-3 compass-1 compass-2 compass-3 cannon-1 cannon-2"


def actors(game, *moves):
    return [game.play(move).to_act for move in moves]


def test_play_again_gives_its_count_of_actions_in_this_turn_alone():
    game = Game(f"0> hand full-sail-1 \n 1 \n {CHESTS}", HIGH_SEAS).play("ability full-sail-1")
    assert game.view(None)["further_actions"] == {"gained": 2, "taken": 1, "left": 1}
    assert game.rules.words.prompt(game.state).startswith("Go again (2 actions left): ")
    assert actors(game, "draw", "treasure chest-1", "draw", "draw") == [0, 1, 0, 1]


def test_play_extra_works_at_once_in_every_turn_and_adds_up():
    game = Game(f"0> hand first-mate-1 first-mate-2 \n 1 \n {CHESTS}", HIGH_SEAS)
    assert actors(game, "ability first-mate-1", "ability first-mate-2", "draw") == [0, 0, 1]
    assert actors(game, "draw", "draw", "draw", "draw") == [0, 0, 0, 1]


def test_the_action_goes_with_its_permanent():
    game = Game("0> hand cannon-1 | permanents first-mate-1 \n 1", HIGH_SEAS)
    assert game.play("ability cannon-1", "choose first-mate-1").to_act == 1
    game = Game("0> hand mutiny-1 \n 1 permanents first-mate-1", HIGH_SEAS)
    assert game.play("ability mutiny-1", "choose first-mate-1").to_act == 0


def test_a_partner_gains_nothing():
    assert Game("0> \n 1 \n 2 permanents first-mate-1 \n 3", HIGH_SEAS).play("draw").to_act == 1


def test_a_cancelled_card_uses_up_its_action_and_gives_none():
    seats = "0> hand full-sail-1 | permanents first-mate-1 \n 1 hand parley-1"
    game = Game(seats, HIGH_SEAS).play("ability full-sail-1")
    assert actors(game, "cancel parley-1", "draw") == [0, 1]


def test_davy_jones_draws_once_as_the_whole_turn_ends():
    game = Game(f"0 \n 1 \n 2 \n 3 \n 4> permanents first-mate-1 \n {CHESTS}", HIGH_SEAS)
    assert game.play("draw").at(4) == "hand chest-1 | permanents first-mate-1"
    assert game.play("draw").at(4) == "hand chest-1 chest-2 chest-3 | permanents first-mate-1"


def test_a_pass_ends_the_turn_so_that_one_player_cannot_pass_a_whole_round():
    game = Game("0> permanents first-mate-1 \n 1 \n deck", HIGH_SEAS).play("pass")
    assert (game.to_act, game.outcome) == (1, None)
    assert game.play("pass").outcome == Outcome.drawn("passes")


def test_a_turn_that_could_go_on_for_ever_is_cut_off():
    game = Game("0> hand compass-1 \n 1 \n deck compass-2", HIGH_SEAS)
    actions = 0
    while game.to_act == 0:
        game.play(min(game.legal("ability")))
        actions += 1
    assert actions == 1 + MOST_FURTHER_ACTIONS


def test_the_robot_spends_each_on_the_next_card_of_its_row_and_takes_one_treasure():
    game = Game(f"0> \n robot row lookout-1 captain-1 full-sail-1 \n {CHESTS}", HIGH_SEAS)
    robot = game.play("draw").view(0)["robot"]
    assert (robot["permanents"], robot["treasures"]) == (["captain-1", "lookout-1"], ["chest-3"])
    assert (game.to_act, game.view(0)["further_actions"]["left"]) == (0, 0)


def test_leaving_ends_the_turn_with_its_actions():
    game = Game(f"0> hand full-sail-1 \n 1 \n 2 \n {CHESTS}", HIGH_SEAS)
    assert actors(game.play("ability full-sail-1").resign(0), "draw") == [2]


def test_a_deck_without_them_keeps_its_view_and_its_snapshot():
    game = Game("0> \n 1").play("draw")
    assert "further_actions" not in game.view(0)
    assert not [name for name in game.rules.dump(game.state) if "actions" in name]
