"""The other tests are only as good as the diagrams that they are written in."""

import pytest

from games.rules.cuttle.state import Pending
from tests.games.rules.cuttle.diagram import parse, position

EVERYTHING = """
    0  hand 9S *3C | points 7H+JD+JC 4D | royals KH 8C
    1> hand 2D
    deck 6H 5H ...
    scrap 4C
    phase counter
    pending 9D>QS 2H 2C
"""


def test_a_diagram_places_each_card():
    state = parse(EVERYTHING)
    assert state.hands == (("3C", "9S"), ("2D",))
    assert state.points == (("4D", "7H"), ())
    assert state.jacks == (("7H", ("JD", "JC")),)
    assert state.royals == (("8C", "KH"), ())
    assert state.deck[:3] == ("6H", "5H", "AC")
    assert (state.scrap, state.frozen) == (("4C",), "3C")
    assert (state.phase, state.turn, state.actor) == ("counter", 0, 1)
    assert state.pending == Pending(0, "9D", "QS", ("2H", "2C"))


def test_a_position_is_drawn_back_in_full():
    first, second, deck, *others = position(EVERYTHING).splitlines()
    assert first == "0  hand *3C 9S | points 4D 7H+JD+JC | royals 8C KH"
    assert second == "1> hand 2D"
    assert deck.startswith("deck 6H 5H AC AD")
    assert others == ["scrap 4C", "phase counter", "pending 9D>QS 2H 2C"]


def test_a_card_drawn_twice_is_a_mistake():
    with pytest.raises(AssertionError, match="twice"):
        parse("0> hand 9S \n 1 hand 9S")
