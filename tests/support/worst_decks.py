"""Decks within a user's limits that each make something as large or as slow as we can."""

from games.own_decks.limits import MOST_CARDS, MOST_PERMANENTS, MOST_TURNED_OVER
from games.rules.scuttle.definitions import LONGEST_NAME

DRAW = {"do": "draw", "count": 10}
ALL_DRAW = {**DRAW, "whose": "everyone"}
AGAIN = {"do": "play again", "count": 10}
STEAL = {"do": "steal", "what": "card", "count": "all"}
DESTROY = {"do": "destroy", "what": "card", "count": "all", "whose": "everyone"}
DISCARD = {"do": "discard", "count": "all", "whose": "everyone"}
TURN_OVER = {"do": "turn over"}
LASTING = [
    {"do": "change goal", "by": 50, "whose": "everyone"},
    {"do": "change value", "by": -1, "whose": "everyone"},
    {"do": "see hands"},
    {"do": "protect", "what": "treasure"},
]


def deck(*kinds):
    """Each kind is a count, doubloons and abilities. The last takes the cards that are left."""
    left = MOST_CARDS - sum(count or 0 for count, *_ in kinds)
    cards = [
        {
            "name": chr(0x1F600 + number) * LONGEST_NAME,
            "key": str(number).ljust(LONGEST_NAME, "k"),
            "text": "\N{SKULL}" * 8,
            "count": count or left,
            "doubloons": doubloons,
            "abilities": abilities,
        }
        for number, (count, doubloons, abilities) in enumerate(kinds)
    ]
    return {"name": "Worst", "cards": cards}


_NESTING = (MOST_TURNED_OVER, 0, [TURN_OVER, AGAIN, ALL_DRAW, DISCARD, DESTROY])
_SPREADING = (MOST_TURNED_OVER // 10, 0, [{**TURN_OVER, "count": 10}, DESTROY, STEAL, ALL_DRAW])
_COIN = (1, 1, [])
WORST_DECKS = {
    "whole deck in hand": (1, deck((None, 1, [DRAW, DRAW, DRAW, DRAW, AGAIN]))),
    "nested turning": (5, deck(_NESTING, (None, 1, [DRAW]))),
    "robot turns over": (1, deck(_NESTING, _COIN, (None, 0, [DESTROY]))),
    "wide turning": (2, deck(_SPREADING, _COIN, (None, 0, [STEAL, ALL_DRAW, ALL_DRAW, AGAIN]))),
    "cancels": (5, deck((None, 1, [{"do": "cancel"}, ALL_DRAW, ALL_DRAW, ALL_DRAW, AGAIN]))),
    "stolen permanents": (
        1,
        deck((MOST_PERMANENTS, 0, LASTING), _COIN, (None, 0, [STEAL, {"do": "draw", "count": 2}])),
    ),
    "robot finds no treasure": (1, deck(_COIN, (None, 0, [{"do": "draw", "whose": "opponents"}]))),
}
"""Each with the number of seats that it is made for."""


def busiest_move(legal_moves, rng):
    """One that sets off the most, and puts off winning."""
    for kinds in (("ability", "cancel"), ("choose", "discard", "allow", "draw")):
        if moves := [each["move"] for each in legal_moves if each["kind"] in kinds]:
            return rng.choice(moves)
    return legal_moves[0]["move"]
