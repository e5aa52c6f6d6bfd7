"""How many times a second an engine lists the legal moves and applies one, on one core."""

import time
from statistics import median

from cuttle_api.sdk import Game
from games.rules.catalogue import CURRENT
from tests.games.rules.playing import random_game, rules_of

GAMES = 400
ROUNDS = 5


def measure(ruleset, seat_count):
    """The engine's steps a second, and the speed of the kit's `Game` against that."""
    rules = rules_of(ruleset, seat_count)
    played = [[step for step in random_game(rules, seed) if step[1]] for seed in range(GAMES)]
    table = Game(ruleset, seat_count)._table
    written = [(steps[0][0], [str(move) for _, move in steps]) for steps in played]

    def on_the_engine():
        for steps in played:
            for state, move in steps:
                rules.legal_moves(state)
                rules.apply(state, move)

    def through_the_kit():
        for dealt, moves in written:
            game = Game._at(table, dealt)
            for move in moves:
                assert game.legal_moves
                game.play(move)

    rounds = [(seconds_of(on_the_engine), seconds_of(through_the_kit)) for _ in range(ROUNDS)]
    speed = sum(map(len, played)) / median(engine for engine, _ in rounds)
    return speed, median(engine / kit for engine, kit in rounds)


def seconds_of(work):
    started = time.process_time()
    work()
    return time.process_time() - started


def main():
    print(f"Engine: list the legal moves and apply one; {GAMES} random games, median of {ROUNDS}")
    for ruleset in CURRENT.values():
        for seat_count in ruleset.seat_counts:
            speed, ratio = measure(ruleset.id, seat_count)
            kit = f"sdk.Game: {ratio:.2f} of that (target >= 0.8)"
            print(f"  {ruleset.id:<20} {seat_count} seats {speed:>9,.0f} a second; {kit}")
