"""The solo game. In each test the player lays a Dagger as treasure, and draws a Parrot."""

from games.rules.values import Outcome
from tests.games.rules.playing import rules_of
from tests.games.rules.scuttle.game import Game

DECK = "shovel-1 cutlass-1 cutlass-2 cutlass-3 shovel-2 shovel-3"


def robots_turn(you="", robot="", deck=DECK):
    diagram = f"0> hand dagger-3 {you} \n robot {robot} \n deck parrot-3 {deck}"
    return Game(diagram).play("treasure dagger-3")


def test_its_row_is_dealt_after_your_hand():
    rules = rules_of("scuttle", 1)
    robot = rules.view(rules.start("seed", rules.cards), None)["robot"]
    assert (robot["row"], robot["goal"]) == (list(rules.cards[4:7]), 21)


def test_it_uses_the_rightmost_card_takes_a_treasure_and_refills_from_the_left():
    game = robots_turn(robot="row map-1 map-2 captain-1")
    assert (
        game.at("robot") == "row cutlass-1 map-1 map-2 | treasures shovel-1 | permanents captain-1"
    )
    assert (game.view(0)["robot"]["goal"], game.to_act) == (16, 0)


def test_a_row_card_with_no_usable_ability_is_discarded_with_no_second_try():
    for useless in ("chest-1", "cannon-1"):
        game = robots_turn(robot=f"row captain-1 {useless} | permanents parrot-1")
        assert (game.discards, game.state.permanents[1]) == (useless, ("parrot-1",))


def test_it_turns_cards_until_one_has_a_value():
    game = robots_turn(deck=f"lookout-1 maelstrom-1 {DECK}")
    assert (game.discards, game.state.treasures[1]) == ("lookout-1 maelstrom-1", ("shovel-1",))


def test_it_gives_up_when_no_card_has_a_value():
    game = robots_turn(deck="lookout-1 lookout-2")
    assert (game.state.treasures[1], game.to_act) == ((), 0)


def test_it_aims_at_your_highest_treasure_and_the_oldest_of_equals():
    game = robots_turn("| treasures map-1 cannon-1 map-2", "row grappling-hook-1")
    assert game.state.treasures[1] == ("map-1", "shovel-1")


def test_it_aims_at_your_oldest_permanent():
    game = robots_turn("| permanents parrot-2 captain-1", "row cannon-1 | permanents parrot-1")
    assert game.state.permanents == (("captain-1",), ("parrot-1",))


def test_what_would_go_to_its_hand_is_discarded():
    assert (
        robots_turn(robot="row fair-wind-1", deck=f"{DECK} map-1").discards
        == "cutlass-1 fair-wind-1 shovel-1"
    )


def test_you_choose_your_discards_in_its_turn_and_it_ignores_yours():
    game = robots_turn(
        "map-1 cutlass-1", "row cutlass-2", deck="shovel-1 map-2 map-3 chest-1 chest-2"
    )
    assert (game.view(0)["turn"], game.view(0)["phase"], game.to_act) == (None, "discard", 0)
    game.play("discard map-1", "discard parrot-3")
    assert game.state.treasures[1] == ("shovel-1",)
    assert game.play("ability cutlass-1").last_events(seen_by=0)[1] == ("spent", 0, ["cutlass-1"])


def test_its_maps_card_is_a_treasure_if_it_can_be_or_else_an_ability_or_else_discarded():
    def after_turning(card):
        return robots_turn(robot="row map-1", deck=f"{card} {DECK}")

    assert after_turning("kraken-1").state.treasures[1] == ("kraken-1", "shovel-1")
    assert after_turning("captain-1").state.permanents[1] == ("captain-1",)
    assert after_turning("mutiny-1").discards == "map-1 mutiny-1"


def test_it_can_win_after_either_step_and_then_nobody_wins():
    lost = Outcome((), False, "robot")
    by_ability = robots_turn(robot="row captain-1 | treasures chest-1 kraken-1")
    assert (by_ability.outcome, len(by_ability.state.treasures[1])) == (lost, 2)
    assert robots_turn(robot="treasures chest-1 spyglass-1").outcome == lost


def test_your_pass_draws_only_if_the_robot_has_nothing_to_do_either():
    assert Game("0> \n robot row captain-1 \n deck").play("pass").outcome is None
    assert Game("0> \n robot \n deck").play("pass").outcome == Outcome.drawn("passes")
