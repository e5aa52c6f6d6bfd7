"""Each game's probe: the little that the suite for every rule set can't ask the interface."""

from typing import Protocol

from tests.games.rules.cuttle import probe as cuttle
from tests.games.rules.scuttle import probe as scuttle


class Probe(Protocol):
    def every_card(self, state):
        """Each card as often as the state holds it, wherever it is."""

    def candidate_moves(self, state):
        """Well-written moves: all that are legal, and many that aren't, hidden cards included."""

    def twin(self, rules, history, reader, rng):
        """The same moves as a list of `Step`s, with cards that `reader` never saw exchanged.

        What was seen must be worked out from where the cards were, and never from the engine's
        own record of it, or a leak would excuse itself.
        """


PROBES: dict[str, Probe] = {"cuttle": cuttle, "scuttle": scuttle}
