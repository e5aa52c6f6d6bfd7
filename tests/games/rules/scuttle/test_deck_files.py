# ruff: noqa: E501
import codecs
from importlib.resources import files

import pytest

from games.rules.scuttle.deck_files import read_deck, standard_deck
from games.rules.scuttle.definitions import checked_definition
from games.rules.scuttle.rules import ScuttleRules
from games.rules.values import InvalidDeck
from tests.games.rules.scuttle.game import EVERY_WORD

STANDARD = files("games.rules.scuttle").joinpath("standard.toml").read_text()
ACCENTED = STANDARD.replace("Dagger", "Épée d'or")


def mistakes(old, new):
    assert old in STANDARD
    with pytest.raises(InvalidDeck) as refused:
        read_deck(STANDARD.replace(old, new, 1).encode())
    return refused.value.mistakes


@pytest.mark.parametrize(
    "saved",
    [
        ACCENTED.encode("utf-8-sig"),
        ACCENTED.replace("\n", "\r\n").encode("utf-16"),
        codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
        ACCENTED.encode("utf-16-le"),
        ACCENTED.replace("\n", "\r").encode(),
        ACCENTED.replace("É", "E\u0301").encode(),
        ACCENTED.replace("[[cards]]", "[[Cards]]").replace("do =", "DO =").encode(),
        ACCENTED.replace('"turn over"', '"Turn_Over"')
        .replace('"treasure"', '"TREASURES"')
        .encode(),
    ],
    ids=["bom", "notepad", "be", "no mark", "cr", "decomposed", "fields", "words"],
)
def test_a_file_reads_the_same_however_it_was_saved(saved):
    deck = read_deck(saved)
    assert (deck["cards"][0]["name"], deck["cards"][0]["key"]) == ("Épée d'or", "epee-dor")
    assert deck["cards"][1:] == standard_deck()["cards"][1:]


def test_tables_of_cards_in_different_letter_cases_are_one_list():
    deck = read_deck(STANDARD.replace("[[cards]]", "[[CARDS]]", 3).encode())
    assert deck == standard_deck()


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ('"destroy"', '"distroy"', "Card 'Dagger', ability 1: 'distroy' is not a value of 'do'. Did you mean 'destroy'?"),
        ("doubloons = 2", "dubloons = 2", "Card 'Cannon': 'dubloons' is not a field. Did you mean 'doubloons'?"),
        ("count = 3", 'count = "3"', "Card 'Dagger': 'count' must be a whole number"),
        ("count = 3", "count = 490", "it has 534 cards, and may have 24 to 500"),
        ('name = "Dagger"', "", "Card 1: 'name' is missing"),
        ('"Cannon"', '"DAGGER"', "share the key 'dagger'"),
        ('"Cannon"', '"Seat"', "Card 'Seat': the key 'seat' is taken"),
        ('"Cannon"', '"a\\u001b[2J"', "no control characters"),
        ('"Chest"\ncount = 3\ndoubloons = 10', '"Chest"', "Card 'Chest': it has neither"),
        ('do = "recover"', 'do = "recover", by = 2', "Card 'Shovel', ability 1: 'recover' takes no 'by'"),
        ('"draw", count = 2', '"draw", count = 9999', "from 1 to 10"),
        ('[{ do = "turn over" }]', '"import os"', "Card 'Map': 'abilities' must be a list of tables"),
        ('"Draw 2."', "\u201cDraw 2.\u201d", "Card 'Fair Wind': this is not TOML"),
        ("count = 3", "count =\u00a03", "no-break space"),
        ("count = 3", "count = " + "[" * 5000, "nests too deeply"),
    ],
)  # fmt: skip
def test_a_mistake_is_named_with_its_card_and_its_cause(old, new, told):
    [mistake] = mistakes(old, new)
    assert told in mistake


def test_every_mistake_is_reported_at_once():
    with pytest.raises(InvalidDeck) as refused:
        read_deck(STANDARD.replace('"everyone"', '"evryone"').encode())
    assert len(refused.value.mistakes) == 4


def test_a_mistake_after_a_megabyte_of_blank_lines_is_found():
    with pytest.raises(InvalidDeck, match="line 1000001"):
        read_deck(b"[[cards]]" + b"\n" * 1_000_000 + b"x y")


def test_a_legacy_encoding_is_not_guessed_at():
    with pytest.raises(InvalidDeck, match="Line 6 is not UTF-8"):
        read_deck(ACCENTED.encode("cp1252"))


def test_a_name_with_no_latin_letters_gets_a_key():
    deck = read_deck(STANDARD.replace("Cannon", "大砲").encode())
    assert "card2-3" in ScuttleRules(deck, 2).cards


@pytest.mark.parametrize("deck", [standard_deck(), EVERY_WORD])
def test_a_stored_definition_passes_its_own_check_unchanged(deck):
    assert checked_definition(deck) == deck
