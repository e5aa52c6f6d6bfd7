"""How many times a second an engine lists the legal moves and applies one, on one core."""

import time

from games.rules.catalogue import CURRENT
from tests.games.rules.playing import random_game, rules_of

GAMES = 400
ROUNDS = 5


def steps_a_second(rules):
    steps = [step for seed in range(GAMES) for step in random_game(rules, seed) if step[1]]

    def one_round():
        started = time.process_time()
        for state, move in steps:
            rules.legal_moves(state)
            rules.apply(state, move)
        return len(steps) / (time.process_time() - started)

    return sorted(one_round() for _ in range(ROUNDS))[ROUNDS // 2]


def main():
    print(f"Engine: list the legal moves and apply one; {GAMES} random games, median of {ROUNDS}")
    for ruleset in CURRENT.values():
        for seat_count in ruleset.seat_counts:
            speed = steps_a_second(rules_of(ruleset.id, seat_count))
            print(f"  {ruleset.id:<20} {seat_count} seats {speed:>9,.0f} a second")
