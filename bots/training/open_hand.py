"""The baseline opponent: three moves of minimax with every card in sight. It is never served."""

import math
from random import Random

from games.rules.cuttle.rules import CuttleRules
from games.rules.cuttle.state import State
from games.rules.values import Move

DEPTH = 3
WIN = 1000


def play_open_hand(rules: CuttleRules, state: State, rng: Random) -> Move:
    seat, moves = state.actor, rules.legal_moves(state)
    # The first of the best, in a random order, is a fair pick among them.
    rng.shuffle(moves)
    best, best_worth = moves[0], -math.inf
    for move in moves if len(moves) > 1 else ():
        worth = minimax(rules, rules.play(state, move)[0], seat, DEPTH - 1, best_worth, math.inf)
        if worth > best_worth:
            best, best_worth = move, worth
    return best


def minimax(
    rules: CuttleRules, state: State, seat: int, depth: int, floor: float, ceiling: float
) -> float:
    if state.outcome or depth == 0:
        return worth_to(seat, state)
    for move in rules.legal_moves(state):
        worth = minimax(rules, rules.play(state, move)[0], seat, depth - 1, floor, ceiling)
        if state.actor == seat:
            floor = max(floor, worth)
        else:
            ceiling = min(ceiling, worth)
        if floor >= ceiling:
            break
    return floor if state.actor == seat else ceiling


def worth_to(seat: int, state: State) -> float:
    def total(side: int) -> float:
        in_play = len(state.points[side]) + len(state.royals[side])
        return len(state.hands[side]) + 2 * in_play + 0.5 * (state.turn == side)

    if state.outcome:
        return 0 if state.outcome.draw else WIN if seat in state.outcome.winners else -WIN
    return total(seat) - total(1 - seat)
