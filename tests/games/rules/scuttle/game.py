"""A game that starts from a position drawn as text.

    0> hand dagger-1 map-1 | treasures chest-1 | permanents parrot-1
    1  hand kraken-2
    robot row map-2 chest-2 | treasures dagger-2
    deck shovel-1 shovel-2
    discards cannon-1

`>` marks whose turn it is. The deck is written top first, and only the cards named are in the game.
Without a `deck` line, it holds the Fair Winds.
"""

from pathlib import Path

from games.rules.scuttle.deck_files import SCUTTLE_DECKS, read_deck
from games.rules.scuttle.rules import ScuttleRules, standard_deck
from games.rules.scuttle.state import State
from tests.games.rules.playing import PlayedByText, by_first_word

EVERY_WORD = read_deck(Path(__file__).with_name("every_word.toml").read_bytes())
HIGH_SEAS = SCUTTLE_DECKS.also_supplied()["high-seas"]
SPARE_DECK = ("fair-wind-1", "fair-wind-2", "fair-wind-3")


class Game(PlayedByText):
    def __init__(self, diagram, deck=None, **more):
        lines = by_first_word(diagram.splitlines())
        seats = [name for name in lines if name[0].isdigit()]
        names = [*seats, "robot"] if len(seats) == 1 else seats
        places = [by_first_word(" ".join(lines.get(name, ())).split("|")) for name in names]
        self.rules, self.events = ScuttleRules(deck or standard_deck(), len(seats)), []
        self.state = State(
            seed="diagram",
            deck=lines.get("deck", SPARE_DECK),
            hands=tuple(tuple(sorted(place.get("hand", ()))) for place in places[: len(seats)]),
            treasures=tuple(place.get("treasures", ()) for place in places),
            permanents=tuple(place.get("permanents", ()) for place in places),
            glimpsed=((),) * len(seats),
            discards=tuple(sorted(lines.get("discards", ()))),
            row=places[-1].get("row", ()),
            turn=next(number for number, name in enumerate(seats) if ">" in name),
            **more,
        )

    def resign(self, seat):
        self.state, self.events = self.rules.forfeit(self.state, seat, "resignation")
        return self

    @property
    def to_act(self):
        return self.rules.to_act(self.state)

    def at(self, place):
        """A seat's line of the diagram, or the robot's."""
        state, number = self.state, 1 if place == "robot" else place
        parts = {"row": state.row} if place == "robot" else {"hand": state.hands[number]}
        parts |= {"treasures": state.treasures[number], "permanents": state.permanents[number]}
        return " | ".join(" ".join((name, *cards)) for name, cards in parts.items() if cards)

    @property
    def discards(self):
        return " ".join(self.state.discards)

    def standings(self):
        return [(player["score"], player["goal"]) for player in self.view(None)["players"]]
