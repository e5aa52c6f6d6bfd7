from tests.games.rules.cuttle.diagram import position
from tests.games.rules.cuttle.game import Game

FULL_HAND = """
    0> hand 3C 5C TC TD TH TS QC QD
    1
    deck KC KD KH ...
    scrap AS
"""
RIVAL_HAS_A_FULL_HAND = """
    0> hand 9C
    1  hand 3C 5C TC TD TH TS QC QD | royals KH
    deck KC ...
"""


def test_cuttle_allows_no_draw_with_eight_cards():
    game = Game(FULL_HAND)
    assert game.legal("draw") == game.legal("pass") == set()
    assert game.play("royal QC", "draw").legal("draw") == {"draw"}


def test_cuttle_stops_a_five_at_eight_cards():
    game = Game(FULL_HAND).play("oneoff 5C", "resolve")
    assert game.position == position("""
        0  hand 3C TC TD TH TS QC QD KC
        1>
        deck KD KH ...
        scrap AS 5C
    """)


def test_cuttle_lets_a_three_refill_a_full_hand():
    game = Game(FULL_HAND).play("oneoff 3C", "resolve", "take AS")
    assert (len(game.state.hands[0]), game.state.phase, game.state.actor) == (8, "main", 1)


def test_cuttle_has_a_ninth_card_discarded_before_its_holders_turn():
    game = Game(RIVAL_HAS_A_FULL_HAND).play("oneoff 9C KH", "resolve")
    assert game.state.phase == "hand_limit"
    assert game.legal() == {f"discard {card}" for card in game.state.hands[1]}
    game.play("discard 3C")
    assert game.position == position("""
        0
        1> hand 5C TC TD TH TS QC QD *KH
        deck KC ...
        scrap 3C 9C
    """)


def test_cuttle_lets_the_returned_card_be_the_discard():
    game = Game(RIVAL_HAS_A_FULL_HAND).play("oneoff 9C KH", "resolve", "discard KH")
    assert game.view(0)["frozen"] == []
    assert (game.state.phase, game.state.actor) == ("main", 1)


def test_traditional_has_no_limit():
    game = Game(FULL_HAND, "cuttle-traditional").play("oneoff 5C", "resolve", "draw", "draw")
    assert (len(game.state.hands[0]), game.state.phase, game.state.actor) == (10, "main", 1)


def test_cuttle_cards_draws_freely_and_discards_as_the_turn_ends():
    game = Game(FULL_HAND, "cuttle-cards").play("draw")
    assert (game.state.phase, game.state.actor) == ("hand_limit", 0)
    game.play("discard 3C")
    assert game.position == position("""
        0  hand 5C TC TD TH TS QC QD KC
        1>
        deck KD KH ...
        scrap AS 3C
    """)


def test_cuttle_cards_lets_a_five_overfill_the_hand_first():
    game = Game(FULL_HAND, "cuttle-cards").play("oneoff 5C", "resolve", "discard 3C")
    assert (len(game.state.hands[0]), game.state.phase) == (9, "hand_limit")


def test_cuttle_cards_lets_a_ninth_card_be_held_until_its_holders_turn_ends():
    game = Game(RIVAL_HAS_A_FULL_HAND, "cuttle-cards").play("oneoff 9C KH", "resolve")
    assert (game.state.phase, game.state.actor) == ("main", 1)
    game.play("points TC")
    assert (game.state.phase, game.state.actor) == ("main", 0)


def test_cuttle_cards_discards_the_whole_excess_in_one_move():
    game = Game(RIVAL_HAS_A_FULL_HAND, "cuttle-cards").play("oneoff 9C KH", "resolve", "draw")
    assert game.refusal("discard 3C") == "You must discard 2 cards now."
    game.play("discard 3C 5C")
    assert game.position == position("""
        0>
        1  hand TC TD TH TS QC QD KC KH
        scrap 3C 5C 9C
    """)
