"""A game that starts from a diagram, and takes its moves as text."""

import pytest

from tests.games.rules.cuttle.diagram import draw, parse
from tests.games.rules.playing import PlayedByText, rules_of

RULESETS = ("cuttle", "cuttle-traditional", "cuttle-cards")

in_every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


class Game(PlayedByText):
    def __init__(self, diagram, ruleset="cuttle", moves_made=0, **options):
        self.rules = rules_of(ruleset, **options)
        self.state = parse(diagram)._replace(move_count=moves_made)
        self.events = []

    @property
    def position(self):
        return draw(self.state)
