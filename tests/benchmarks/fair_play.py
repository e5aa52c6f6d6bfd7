"""How often each stand-in is reported after 20 matches. It takes an hour on two cores."""

import os
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from bots.strategies.evidence import MATCHES, Evidence
from tests.support.stand_ins import evidence_of_game

# Not the seed with which the limits were set.
SEED = "held out"
PLAYERS = {
    "cuttle": {
        "open-hand": 20,
        "glasses": 10,
        "foresight": 10,
        "expert": 15,
        "medium": 100,
        "easy": 100,
    },
    "scuttle": {"foresight": 5, "expert": 5, "medium": 20, "easy": 20},
}
DRAWS = 2000


def reported(game, players):
    """For help from a bot, for peeking, and for either."""
    found = [(each.suggests_an_engine(game), each.suggests_peeking(game)) for each in players]
    return [*map(sum, zip(*found, strict=True)), sum(map(any, found))]


def main():
    rng = Random(0)
    with ProcessPoolExecutor(os.cpu_count()) as pool:
        for game, stand_ins in PLAYERS.items():
            for stand_in, count in stand_ins.items():
                play = partial(evidence_of_game, game, stand_in, SEED)
                games = list(pool.map(play, range(count * MATCHES), chunksize=4))
                players = [
                    Evidence.total(games[start : start + MATCHES])
                    for start in range(0, len(games), MATCHES)
                ]
                drawn = [Evidence.total(rng.choices(games, k=MATCHES)) for _ in range(DRAWS)]
                engine, peeking, either = reported(game, players)
                total = Evidence.total(games)
                print(
                    f"{game}, {stand_in}: {either} of {count} reported "
                    f"({engine} for help, {peeking} for peeking); "
                    f"{reported(game, drawn)[-1] / DRAWS:.1%} of bootstrap samples; "
                    f"agreement {total.agreement:.0%}, loss {total.loss:.2%}"
                )
