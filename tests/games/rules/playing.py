"""Seeded random games, and games played by text."""

from random import Random
from typing import NamedTuple

import pytest

from games.rules.catalogue import CURRENT
from games.rules.values import IllegalMove


class Step(NamedTuple):
    """A move, with the events and the state that it led to. The deal is a step with no move."""

    move: object
    events: list
    state: object


def rules_of(ruleset_id, seat_count=2, definition=None, **options):
    ruleset = CURRENT[ruleset_id]
    return ruleset.rules(ruleset.complete_options(options), seat_count, definition)


def random_game(rules, seed):
    """Yields each position with the move played in it, and the last position with None."""
    rng = Random(seed)
    state = rules.start(f"seed {seed}")
    while rules.outcome(state) is None:
        move = rng.choice(rules.legal_moves(state))
        yield state, move
        state, _ = rules.apply(state, move)
    yield state, None


def history_of(rules, deal, moves):
    history = [Step(None, [], deal)]
    for move in moves:
        state, events = rules.apply(history[-1].state, move)
        history.append(Step(move, events, state))
    return history


def random_history(rules, seed):
    states, moves = zip(*random_game(rules, seed), strict=True)
    return history_of(rules, states[0], moves[:-1])


def by_first_word(lines):
    return {words[0]: tuple(words[1:]) for line in lines if (words := line.split())}


class PlayedByText:
    """A game, with `rules`, `state` and the last `events`, that takes its moves as text."""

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
    def outcome(self):
        return self.rules.outcome(self.state)
