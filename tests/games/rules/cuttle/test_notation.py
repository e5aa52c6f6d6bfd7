import pytest

from games.rules.values import InvalidMove, Move
from tests.games.rules.playing import rules_of

RULES = rules_of("cuttle")


@pytest.mark.parametrize(
    "text",
    [
        "draw",
        "pass",
        "points 7H",
        "scuttle 9S 7H",
        "royal KH",
        "glasses 8D",
        "jack JC 7H",
        "oneoff AS",
        "oneoff 2C KH",
        "counter 2D",
        "resolve",
        "take 5H",
        "discard 4C 9D",
        "discard",
    ],
)
def test_the_standard_form_is_written_back_unchanged(text):
    assert str(RULES.parse_move(text)) == text


def test_the_second_card_is_the_target_except_in_a_discard():
    assert RULES.parse_move("scuttle 9S 7H") == Move("scuttle", ("9S",), "7H")
    assert RULES.parse_move("discard 4C 9D") == Move("discard", ("4C", "9D"))


@pytest.mark.parametrize(
    ("typed", "standard"),
    [
        ("DRAW", "draw"),
        ("Points th", "points TH"),
        ("  scuttle   9s\t7h \n", "scuttle 9S 7H"),
        ("points 10H", "points TH"),
        ("points 7♥", "points 7H"),
        ("points 10♠\ufe0f", "points TS"),
        ("jack j♣ 7♢", "jack JC 7D"),
        ("one-off AS", "oneoff AS"),
        ("One Off 2c kh", "oneoff 2C KH"),
        ("discard KC TD AS", "discard AS TD KC"),
        ("discard 4S 4C", "discard 4C 4S"),
    ],
)
def test_input_is_forgiving(typed, standard):
    assert str(RULES.parse_move(typed)) == standard


@pytest.mark.parametrize(
    "text",
    [
        "",
        "  ",
        "fold",
        "7H",
        "draw 7H",
        "points",
        "points 7H 8H",
        "points 1H",
        "points 11H",
        "points 7X",
        "points 7",
        "points H7",
        "scuttle 9S",
        "oneoff",
        "oneoff 2C KH QH",
        "discard 4C,9D",
        "points \x00",
    ],
)
def test_anything_else_is_invalid(text):
    with pytest.raises(InvalidMove):
        RULES.parse_move(text)


@pytest.mark.parametrize(
    ("text", "help_given"),
    [("fold", "starts with one of: draw"), ("jack JC", "jack JC 7H"), ("take 1H", "not a card")],
)
def test_an_invalid_move_is_told_how_to_write_one(text, help_given):
    with pytest.raises(InvalidMove, match=help_given):
        RULES.parse_move(text)


def test_a_long_input_is_not_echoed():
    with pytest.raises(InvalidMove) as refused:
        RULES.parse_move("points " + "x" * 10_000)
    assert len(str(refused.value)) < 100
