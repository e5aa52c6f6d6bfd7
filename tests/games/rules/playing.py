"""Seeded random games."""

from random import Random
from typing import NamedTuple

from games.rules.catalogue import CURRENT


class Step(NamedTuple):
    """A move, with the events and the state that it led to. The deal is a step with no move."""

    move: object
    events: list
    state: object


def rules_of(ruleset_id, seat_count=2, **options):
    ruleset = CURRENT[ruleset_id]
    return ruleset.rules(ruleset.complete_options(options), seat_count)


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
