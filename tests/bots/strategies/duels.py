"""Whole games between strategies. Run as a module, it measures `easy` against `random`."""

from collections import Counter
from random import Random

from bots.strategies import STRATEGIES, Turn
from games.rules.catalogue import CURRENT
from tests.games.rules.playing import rules_of

GAMES_A_SEAT = 1000


def play_out(rules, names_by_seat, seed):
    rng = Random(seed)
    state = rules.start(f"duel {seed}")
    while rules.outcome(state) is None:
        turn = Turn.at(rules, state, rng)
        state, _ = rules.apply(state, STRATEGIES[names_by_seat[turn.seat]](turn))
    return rules.outcome(state)


def easy_against_random(rules, seat, games):
    names = ["easy" if each == seat else "random" for each in range(len(rules.teams))]
    outcomes = (play_out(rules, names, seed) for seed in range(games))
    return Counter(
        "drawn" if outcome.draw else "won" if seat in outcome.winners else "lost"
        for outcome in outcomes
    )


def main():
    print(f"easy against random, {GAMES_A_SEAT:,} games a line")
    for ruleset_id in CURRENT:
        for seat in (0, 1):
            tally = easy_against_random(rules_of(ruleset_id), seat, GAMES_A_SEAT)
            results = "  ".join(f"{tally[each]:>4} {each}" for each in ("won", "drawn", "lost"))
            print(f"  {ruleset_id:<20} seat {seat}  {results}")


if __name__ == "__main__":
    main()
