"""Arranged decks, options, table sizes and the catalogue."""

import pytest

from games.rules.catalogue import CURRENT, find_ruleset
from games.rules.cuttle.cards import DECK
from games.rules.values import InvalidSetup
from tests.games.rules.playing import rules_of

CUTTLE = CURRENT["cuttle"]


def test_an_arranged_deck_keeps_its_order_and_is_read_forgivingly():
    typed = [card.lower().replace("t", "10") for card in reversed(DECK)]
    assert rules_of("cuttle").parse_order(typed) == DECK[::-1]


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (DECK[:-2], "needs all 52 cards, and lacks KH, KS"),
        ((), "needs all 52 cards"),
        ((*DECK, "7h"), "7H more than once"),
        (("KS", *DECK[1:]), "KS more than once"),
        (("joker", *DECK[1:]), "'joker' is not a card"),
    ],
)
def test_an_arranged_deck_holds_each_card_once(names, reason):
    with pytest.raises(InvalidSetup, match=reason) as refused:
        rules_of("cuttle").parse_order(names)
    assert refused.value.field == "deck"


def test_a_chosen_option_replaces_its_default():
    chosen = {"queen_blocks_counters": False}
    assert CUTTLE.complete_options(chosen) == chosen


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"seven_shows": 52}, "The options of cuttle are: queen_blocks_counters"),
        ({"queen_blocks_counters": 0}, "must be a boolean"),
        ({"queen_blocks_counters": "false"}, "must be a boolean"),
        ({"queen_blocks_counters": None}, "must be a boolean"),
    ],
)
def test_an_unknown_or_mistyped_option_is_refused(options, reason):
    with pytest.raises(InvalidSetup, match=reason) as refused:
        CUTTLE.complete_options(options)
    assert refused.value.field == "options"


@pytest.mark.parametrize("seat_count", [0, 1, 3])
def test_a_wrong_table_size_is_refused(seat_count):
    with pytest.raises(InvalidSetup, match="Cuttle is for 2 players"):
        CUTTLE.check_seat_count(seat_count)


def test_a_rule_set_is_found_by_its_version():
    assert find_ruleset("cuttle", CUTTLE.version) is CUTTLE
    with pytest.raises(InvalidSetup, match="no version 0"):
        find_ruleset("cuttle", 0)
