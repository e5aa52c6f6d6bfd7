"""Sides, goals, the deck running out, Davy Jones, and leaving the table."""

import pytest

from games.rules.values import InvalidMove, Outcome
from tests.games.rules.playing import rules_of
from tests.games.rules.scuttle.game import EVERY_WORD, Game


@pytest.mark.parametrize(
    ("teams", "goals"),
    [
        ((0,), [21]),
        ((0, 1), [21, 21]),
        ((0, 1, 2), [21, 21, 21]),
        ((0, 1, 0, 1), [30] * 4),
        ((0, 1, 0, 1, 2), [30, 30, 30, 30, 21]),
    ],
)
def test_each_table_has_its_sides_and_goals_and_deals_four(teams, goals):
    rules = rules_of("scuttle", len(teams))
    state = rules.start("seed", rules.cards)
    players = rules.view(state, 0)["players"]
    assert (rules.teams, rules.to_act(state)) == (teams, 0)
    assert [(each["hand_size"], each["goal"]) for each in players] == [(4, goal) for goal in goals]
    assert players[0]["hand"] == sorted(rules.cards[:4])
    assert [each["hand"] for each in players[1:]] == [None] * (len(teams) - 1)


def test_partners_add_their_treasures_and_win_together():
    game = Game("""
        0> hand chest-3 | treasures chest-1
        1
        2  treasures chest-2
        3
    """).play("treasure chest-3")
    assert game.outcome == Outcome((0, 2), False, "goal")


def test_a_partner_is_no_opponent():
    game = Game("""
        0> hand dagger-1 cutlass-1
        1
        2  hand map-1 | treasures chest-2
        3
    """)
    assert game.legal("ability") == {"ability cutlass-1"}
    assert game.play("ability cutlass-1").to_act == 1


def test_a_permanent_can_win():
    game = Game("0> hand captain-1 | treasures chest-1 kraken-1 \n 1").play("ability captain-1")
    assert game.outcome.winners == (0,)


@pytest.mark.parametrize(("mine", "winner"), [("chest-3 map-1 cutlass-1", 1), ("chest-3", 2)])
def test_sides_that_reach_their_goals_at_once_rank_from_the_active_one(mine, winner):
    game = Game(f"""
        0  treasures chest-1 map-2 cutlass-2
        1> hand kraken-1 | treasures {mine} | permanents admiral-1
        2  treasures chest-2 map-3 cutlass-3
    """).play("ability kraken-1")
    assert game.outcome.winners == (winner,)


def test_the_discards_are_shuffled_in_as_the_last_card_is_taken_even_in_mid_ability():
    game = Game("""
        0> hand fair-wind-1
        1
        deck map-1
        discards chest-1 chest-2
    """).play("ability fair-wind-1")
    assert (len(game.state.hands[0]), len(game.state.deck), game.discards) == (2, 1, "fair-wind-1")


def test_a_card_needed_from_an_empty_deck_comes_from_the_discards_or_is_skipped():
    game = Game("""
        0> hand fair-wind-1
        1
        deck
        discards chest-1
    """).play("ability fair-wind-1")
    assert game.at(0) == "hand chest-1"


def test_a_card_that_was_known_is_not_known_again_after_a_reshuffle():
    game = Game("""
        0> hand shovel-1
        1  hand cutlass-1
        deck
        discards chest-1
    """).play("ability shovel-1", "choose chest-1", "ability cutlass-1", "discard chest-1")
    game.play("draw", "draw", "draw")
    assert [each["known"] for each in game.view(None)["players"]] == [[], []]


def test_a_full_round_of_passes_is_a_draw_and_needs_nothing_else_to_do():
    game = Game("0> hand mutiny-1 \n 1 \n 2 \n deck")
    assert game.legal() == {"pass"}
    assert game.play("pass", "pass").outcome is None
    assert game.play("pass").outcome == Outcome.drawn("passes")
    assert Game("0> hand chest-1 \n 1 \n deck").legal() == {"treasure chest-1"}


def test_the_thousandth_decision_draws_unless_it_wins():
    diagram = "0> hand dagger-1 | treasures chest-1 chest-2 \n 1 treasures map-1"
    assert Game(diagram, move_count=999).play("ability dagger-1").outcome.reason == "move_limit"
    assert Game(diagram, move_count=999).play("treasure dagger-1").outcome.reason == "goal"


DAVY_JONES = """
    0  hand map-3 | treasures chest-1 | permanents lookout-1
    1  treasures map-1
    2
    3
    4> hand dagger-1 | treasures chest-2 | permanents parrot-1
    deck shovel-1 shovel-2 shovel-3 map-2
"""


def test_davy_jones_curses_an_unprotected_card_as_his_action_and_then_draws():
    game = Game(DAVY_JONES).play("curse dagger-1")
    assert game.legal() == {"choose lookout-1", "choose map-1"}
    game.play("choose map-1")
    assert (game.state.hands[4], game.discards, game.to_act) == (("shovel-1",), "dagger-1 map-1", 0)
    assert game.refusal("curse map-3") == "Only Davy Jones can curse."


def test_a_parrot_adds_to_his_action_and_not_to_his_last_draw():
    assert len(Game(DAVY_JONES).play("draw").state.hands[4]) == 1 + 2 + 1


def test_a_curse_needs_a_target_and_can_win():
    assert Game("0> hand dagger-1").legal("curse") == set()
    game = Game("""
        0> hand dagger-1 | treasures chest-1 chest-2 dagger-2
        robot permanents admiral-1
    """).play("curse dagger-1", "choose admiral-1")
    assert game.outcome.winners == (0,)


def test_a_resignation_takes_out_the_side_and_play_goes_on_while_two_remain():
    game = Game(DAVY_JONES).resign(2)
    assert (game.at(0), game.discards) == ("", "chest-1 lookout-1 map-3")
    assert game.play("draw").to_act == 1
    assert game.resign(4).outcome == Outcome((1, 3), False, "resignation")


def test_whoever_resigns_in_mid_ability_leaves_nothing_pending():
    diagram = """
        0> hand dagger-1 cutlass-1
        1  hand map-1 | treasures chest-1
        2  hand map-2
    """
    assert Game(diagram).play("ability cutlass-1").resign(1).legal() == {"discard map-2"}
    assert Game(diagram).play("ability dagger-1").resign(1).to_act == 2
    game = Game(diagram).play("ability cutlass-1").resign(0)
    assert (game.to_act, game.view(None)["phase"], game.discards) == (
        1,
        "main",
        "cutlass-1 dagger-1",
    )


def test_a_side_wins_when_the_admiral_that_held_it_back_resigns():
    game = Game("0> permanents admiral-1 \n 1 \n 2 treasures chest-1 chest-2 dagger-1").resign(0)
    assert game.outcome == Outcome((2,), False, "goal")


def test_one_opponent_is_chosen_by_seat_and_each_target_is_a_move():
    diagram = "0> hand raid-1 \n 1 \n 2 treasures coin-1 coin-2 coin-3 \n deck coin-4"
    game = Game(diagram, EVERY_WORD).play("ability raid-1")
    assert game.legal() == {"choose seat-2"}
    assert game.play("Choose Seat 2", "choose coin-3", "choose coin-1").standings()[0] == (12, 21)


def test_a_first_effect_may_supply_what_a_second_one_chooses():
    game = Game("0> hand scuttle-1 | treasures coin-1 \n 1 \n deck coin-2", EVERY_WORD)
    assert game.play("ability scuttle-1", "choose coin-1", "choose coin-1").at(0) == "hand coin-1"


def test_notation_is_read_forgivingly():
    rules = rules_of("scuttle")
    assert str(rules.parse_move("  Treasure Fair Wind  2 ")) == "treasure fair-wind-2"
    for text in ("", "draw 2", "treasure", "treasure chest-4", "points 7H", "ability seat-1"):
        with pytest.raises(InvalidMove):
            rules.parse_move(text)
