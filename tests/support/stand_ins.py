"""Players for the fair-play checks: the built-in levels, and three ways to cheat by looking."""

from random import Random

import numpy as np

from bots.strategies import Turn
from bots.strategies.appraisal import Appraiser
from bots.strategies.evidence import Evidence, weigh_choice
from bots.strategies.learned import appraise_quickly
from bots.strategies.lookahead import rollouts
from bots.training.arena import OPEN_HAND, Table, play_game


def with_glasses(rules, state, rng):
    """The network's move, with the rival's hand in view and the deck hidden. For Cuttle."""
    appraiser, moves = Appraiser.shipped(rules.game), rules.legal_moves(state)
    prospects = (
        appraiser.insight.tables(rules, [state]).read_by_actors(np.ones(1, bool)).prospects()
    )
    best = prospects.moves[appraiser.chances(prospects).argmax()]
    return moves[appraiser.insight.numbers(moves).index(best)]


def with_foresight(rules, state, rng):
    """Plays the network's five best moves out to its next turn, with the real hands and deck."""
    appraiser, turn = Appraiser.shipped(rules.game), Turn.at(rules, state, rng)
    best = np.argsort(appraise_quickly(turn).chances)[::-1][:5]
    numbers = np.array(appraiser.insight.numbers(turn.legal_moves))[best]
    played = appraiser.insight.tables(rules, [state] * len(best)).after(numbers)
    return turn.legal_moves[best[rollouts(appraiser.chances, turn, played, 1)[0].argmax()]]


PEEKERS = {OPEN_HAND: OPEN_HAND, "glasses": with_glasses, "foresight": with_foresight}


def evidence_of_game(ruleset, stand_in, seed, number):
    """The games go round both seats, against `medium` and `easy` in turn."""
    rules, seat, rng = Table(ruleset).rules(), number % 2, Random(number)
    players = [("medium", "easy")[number // 2 % 2]] * 2
    players[seat] = PEEKERS.get(stand_in, stand_in)
    return Evidence.total(
        weigh_choice(rules, state, move, 1, rng)
        for state, move in play_game(rules, players, f"{seed} {stand_in} {number}")
        if move and rules.to_act(state) == seat
    )
