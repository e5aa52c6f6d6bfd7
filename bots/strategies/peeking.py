"""Whether a move fits the rivals' hidden hands better than the mover's own view can explain.

It is a permutation test. The hidden hands are dealt again several times, and each move is valued in
each deal. Someone who can't see those hands picks moves that suit the true deal no better than the
others.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from bots.strategies.appraisal import Appraiser
from bots.strategies.cuttle.batch.bits import count
from bots.strategies.cuttle.features import Row
from bots.strategies.insight import Ints, Prospects, Tables
from bots.strategies.lookahead import Appraisal, rollouts
from bots.strategies.network import Floats, sigmoid
from bots.strategies.turn import Turn

FAIR_NOISE = 0.08
"""How far a fair player's choice strays from the network's, in an even game."""
LEAST_SPREAD = 0.003
"""A choice counts for little if the hidden hands change its value by less than this."""


class Fit(NamedTuple):
    """Over many choices, a fair player's sum of `excess` has mean 0 and the sum of `variance`."""

    excess: float
    variance: float


class Yardstick(NamedTuple):
    values: Callable[[Appraiser, Turn, Tables, Ints], Floats]
    """Given the deals and some moves, it has a row of those moves' values for each deal."""
    most_moves: int
    """Of the network's best, that the chosen move is compared with."""


def hand_fits(turn: Turn, state: Any, appraisal: Appraisal, chosen: int) -> dict[str, Fit]:
    """By yardstick. It is empty if the seat could see every hand."""
    game = turn.rules.game
    appraiser = Appraiser.shipped(game)
    insight, chances = appraiser.insight, np.array(appraisal.chances)
    seen = insight.tables(turn.rules, [state]).prospects()
    beliefs = appraiser.outputs(seen.rows[[appraiser.chances(seen).argmax()]])[0, 1:]
    if not (redeals := insight.redeals(turn, state, beliefs, REDEALS[game])):
        return {}
    deals = insight.tables(turn.rules, [state, *redeals])
    numbers, fits = np.array(insight.numbers(turn.legal_moves)), {}
    for name, yardstick in YARDSTICKS[game].items():
        best = np.argsort(-chances)[: yardstick.most_moves]
        compared = [chosen, *best[best != chosen]]
        values = yardstick.values(appraiser, turn, deals, numbers[compared])
        fits[name] = _fit(values, _fair_choice(chances[compared]))
    return fits


def _fair_choice(chances: Floats) -> Floats:
    """How likely each move is. Near a certain result, small gaps matter more."""
    top = chances.max()
    weights = np.exp((chances - top) / (FAIR_NOISE * max(0.05, 4 * top * (1 - top))))
    shares: Floats = weights / weights.sum()
    return shares


def _fit(values: Floats, fair_choice: Floats) -> Fit:
    """The true deal is the first row, and the chosen move the first column."""
    gains = values[:, 0] - values @ fair_choice
    scaled = (gains - gains.mean()) / np.sqrt(gains.var() + LEAST_SPREAD**2)
    return Fit(float(scaled[0]), float(scaled.var()))


def _with_the_hand_shown(appraiser: Appraiser, turn: Turn, deals: Tables, moves: Ints) -> Floats:
    """The network's value, as if the seat had glasses."""
    games = len(deals.actors())
    prospects = deals.read_by_actors(np.ones(games, bool)).prospects()
    values = np.zeros((games, len(moves)), np.float32)
    afterstates, columns = np.nonzero(prospects.moves[:, None] == moves)
    values[prospects.tables[afterstates], columns] = appraiser.chances(prospects)[afterstates]
    return values


def _after_the_reply(appraiser: Appraiser, turn: Turn, deals: Tables, moves: Ints) -> Floats:
    return _at_the_next_turn(appraiser.chances, turn, deals, moves)


def _by_cards_won(appraiser: Appraiser, turn: Turn, deals: Tables, moves: Ints) -> Floats:
    return _at_the_next_turn(_lead_in_cuttle_cards, turn, deals, moves)


def _at_the_next_turn(
    value: Callable[[Prospects], Floats], turn: Turn, deals: Tables, moves: Ints
) -> Floats:
    games = len(deals.actors())
    played = deals.copies(np.tile(np.arange(games), len(moves))).after(moves.repeat(games))
    return rollouts(value, turn, played, 1)[0].reshape(-1, games).T


def _lead_in_cuttle_cards(prospects: Prospects) -> Floats:
    """As a chance. A card in play counts for two in the hand."""
    row = Row(*prospects.rows.T)
    sides = [
        (row.hand, row.points | row.royals),
        (row.their_hand, row.their_points | row.their_royals),
    ]
    mine, theirs = (count(hand) + 2 * count(in_play) for hand, in_play in sides)
    lead = np.subtract(mine, theirs, dtype=np.float32)
    return np.where(np.isnan(prospects.endings), sigmoid(lead / 8), prospects.endings)


# Scuttle!'s network has no input for a rival's hand, and its afterstates cost ten times as much.
REDEALS = {"cuttle": 15, "scuttle": 7}
YARDSTICKS = {
    "cuttle": {
        "shown": Yardstick(_with_the_hand_shown, 30),
        "reply": Yardstick(_after_the_reply, 5),
        "cards": Yardstick(_by_cards_won, 30),
    },
    "scuttle": {"reply": Yardstick(_after_the_reply, 3)},
}
