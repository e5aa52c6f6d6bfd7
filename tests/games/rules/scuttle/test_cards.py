"""Each card of the deck that we supply."""

from games.rules.scuttle.rules import standard_deck
from tests.games.rules.scuttle.game import Game


def test_the_deck_has_47_cards_and_the_number_cards_are_worth_1_to_10():
    cards = standard_deck()["cards"]
    assert [card["count"] for card in cards] == [3] * 14 + [1] * 5
    assert [card["doubloons"] for card in cards] == [*range(1, 11), *[0] * 9]


def test_a_dagger_destroys_one_treasure_of_an_opponent():
    game = Game("""
        0> hand dagger-1 | treasures map-1
        1  treasures chest-1 shovel-1 | permanents parrot-1
    """).play("ability dagger-1")
    assert game.legal() == {"choose chest-1", "choose shovel-1"}
    game.play("choose chest-1")
    assert game.at(1) == "treasures shovel-1 | permanents parrot-1"
    assert (game.discards, game.to_act) == ("chest-1 dagger-1", 1)


def test_a_cannon_destroys_one_permanent_even_your_own():
    game = Game("""
        0> hand cannon-1 | permanents parrot-1
        1  treasures chest-1 | permanents captain-1
    """).play("ability cannon-1")
    assert game.legal() == {"choose parrot-1", "choose captain-1"}
    assert game.play("choose captain-1").discards == "cannon-1 captain-1"


def test_a_shovel_takes_a_discard_in_the_open_and_never_itself():
    game = Game("""
        0> hand shovel-1
        1
        discards chest-1 map-1
    """).play("ability shovel-1")
    assert game.legal() == {"choose chest-1", "choose map-1"}
    game.play("choose chest-1")
    assert (game.at(0), game.discards) == ("hand chest-1", "map-1 shovel-1")
    assert game.player(0, seen_by=None)["known"] == ["chest-1"]


def test_a_cutlass_has_each_opponent_discard_two_or_all_they_have():
    game = Game("""
        0  hand map-1 map-2 map-3
        1> hand cutlass-1 chest-2
        2  hand chest-1
    """).play("ability cutlass-1")
    assert (game.to_act, game.legal()) == (2, {"discard chest-1"})
    game.play("discard chest-1", "discard map-2", "discard map-3")
    assert [game.at(seat) for seat in range(3)] == ["hand map-1", "hand chest-2", ""]
    assert game.to_act == 2


def test_a_fair_wind_draws_two():
    game = Game("""
        0> hand fair-wind-1 | permanents parrot-1
        1
        deck map-1 chest-1 map-2
    """).play("ability fair-wind-1")
    assert game.at(0) == "hand chest-1 map-1 | permanents parrot-1"


def test_a_kraken_destroys_every_permanent():
    game = Game("""
        0> hand kraken-1 | treasures map-1 | permanents parrot-1
        1  permanents captain-1 lookout-1
    """).play("ability kraken-1")
    assert (game.at(0), game.at(1)) == ("treasures map-1", "")


def test_a_maps_card_must_be_played_and_may_be_another_map():
    game = Game("""
        0> hand map-1 chest-2
        1
        deck map-2 chest-1 dagger-1
    """).play("ability map-1")
    assert game.view(None)["revealed"] == ["map-2"]
    assert game.legal() == {"treasure map-2", "ability map-2"}
    game.play("ability map-2", "treasure chest-1")
    assert (game.at(0), game.discards) == ("hand chest-2 | treasures chest-1", "map-1 map-2")


def test_a_maps_card_that_cannot_be_played_is_discarded():
    game = Game("""
        0> hand map-1
        1
        deck mutiny-1 chest-1
    """).play("ability map-1")
    assert (game.discards, game.to_act) == ("map-1 mutiny-1", 1)


def test_a_map_never_finds_itself():
    game = Game("""
        0> hand map-1
        1
        deck
    """).play("ability map-1")
    assert (game.discards, game.to_act) == ("map-1", 1)


def test_a_spyglass_shows_opponents_hands_to_its_owner_alone_who_remembers_them():
    game = Game("""
        0> hand spyglass-1
        1  hand kraken-1 chest-1
        2  hand map-1
        3  hand map-2
    """).play("ability spyglass-1")
    hands = [player["hand"] for player in game.view(0)["players"]]
    assert hands == [[], ["chest-1", "kraken-1"], None, ["map-2"]]
    assert [game.player(1, seen_by=reader)["hand"] for reader in (2, None)] == [None, None]

    game.play("ability kraken-1")
    assert game.player(1, seen_by=0)["hand"] is None
    assert [game.player(1, seen_by=reader)["known"] for reader in (0, 2)] == [["chest-1"], []]


def test_a_grappling_hook_steals_a_treasure():
    game = Game("""
        0> hand grappling-hook-1
        1  treasures chest-1
    """).play("ability grappling-hook-1", "choose chest-1")
    assert game.standings() == [(10, 21), (0, 21)]


def test_a_chest_is_only_a_treasure_and_a_parrot_only_an_ability():
    game = Game("0> hand chest-1 parrot-1 \n 1")
    assert game.legal() == {"draw", "treasure chest-1", "ability parrot-1"}
    assert game.refusal("ability chest-1") == "Chest has no ability."
    assert "no doubloons" in game.refusal("treasure parrot-1")


def test_parrots_stack_and_serve_only_their_owner():
    game = Game("""
        0> permanents parrot-1 parrot-2
        1
        2
        3
        deck map-1 map-2 map-3 chest-1 chest-2 chest-3
    """).play("draw", "draw", "draw")
    assert [len(hand) for hand in game.state.hands] == [3, 1, 1, 0]


def test_a_lookout_protects_its_owners_treasures_and_not_itself():
    game = Game("""
        0> hand dagger-1 grappling-hook-1 cannon-1
        1  treasures chest-1 | permanents lookout-1
    """)
    assert game.legal("ability") == {"ability cannon-1"}
    assert "a protected card is no target" in game.refusal("ability dagger-1")


def test_captains_and_an_admiral_add_up_for_the_whole_side():
    game = Game("""
        0> permanents captain-1
        1  permanents admiral-1
        2  permanents captain-2
        3
    """)
    assert [goal for _, goal in game.standings()] == [24, 30, 24, 30]


def test_a_maelstrom_destroys_every_unprotected_treasure():
    game = Game("""
        0> hand maelstrom-1 | treasures map-1
        1  treasures chest-1 | permanents lookout-1
        2  treasures chest-2
    """).play("ability maelstrom-1")
    assert [score for score, _ in game.standings()] == [0, 10, 0]


def test_a_quartermaster_saves_the_other_permanents_as_it_goes_down():
    game = Game("""
        0> hand kraken-1
        1  permanents quartermaster-1 captain-1
    """).play("ability kraken-1")
    assert game.at(1) == "permanents captain-1"


def test_a_smuggler_adds_one_to_each_of_its_owners_treasures():
    game = Game("""
        0> treasures map-1 dagger-1 | permanents smuggler-1
        1
        2  treasures chest-1
        3
    """)
    assert game.standings()[0] == (8 + 2 + 10, 30)


def test_a_mutiny_steals_an_unprotected_permanent_which_then_serves_the_thief():
    game = Game("""
        0> hand mutiny-1
        1  permanents quartermaster-1 parrot-1
        2  hand map-1 | permanents spyglass-1
    """).play("ability mutiny-1")
    assert game.legal() == {"choose quartermaster-1", "choose spyglass-1"}
    assert game.refusal("choose parrot-1") == "parrot-1 is protected."
    assert game.play("choose spyglass-1").player(2, seen_by=0)["hand"] == ["map-1"]


def test_a_squall_has_everyone_discard_from_its_player_on_and_then_draws_two():
    game = Game("""
        0  hand chest-1
        1> hand squall-1 map-1 map-2 map-3
    """).play("ability squall-1", "discard map-1", "discard map-2", "discard chest-1")
    assert (game.at(0), game.at(1)) == ("", "hand fair-wind-1 fair-wind-2 map-3")
