"""A game that starts from a diagram, and takes its moves as text."""

import pytest

from games.rules.values import IllegalMove
from tests.games.rules.cuttle.diagram import draw, parse
from tests.games.rules.playing import rules_of

RULESETS = ("cuttle", "cuttle-traditional", "cuttle-cards")

in_every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


class Game:
    def __init__(self, diagram, ruleset="cuttle", moves_made=0, **options):
        self.rules = rules_of(ruleset, **options)
        self.state = parse(diagram)._replace(move_count=moves_made)
        self.events = []

    def play(self, *moves):
        for move in moves:
            self.state, self.events = self.rules.apply(self.state, self.rules.parse_move(move))
        return self

    def refusal(self, move):
        with pytest.raises(IllegalMove) as refused:
            self.rules.apply(self.state, self.rules.parse_move(move))
        return str(refused.value)

    def describe(self, move):
        return self.rules.describe(self.state, self.rules.parse_move(move))

    def legal(self, beginning=""):
        moves = map(str, self.rules.legal_moves(self.state))
        return {move for move in moves if move.startswith(beginning)}

    def view(self, reader):
        return self.rules.view(self.state, reader)

    def player(self, seat, *, seen_by):
        return self.view(seen_by)["players"][seat]

    def last_events(self, *, seen_by):
        seen = (event.seen_by(seen_by) for event in self.events)
        return [(event["kind"], event["seat"], event["cards"]) for event in seen]

    @property
    def position(self):
        return draw(self.state)

    @property
    def outcome(self):
        return self.rules.outcome(self.state)
