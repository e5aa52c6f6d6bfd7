"""What the first read of a long match's past costs, in a process that has never seen the match."""

import asyncio

from tests.benchmarks.load import Call, Dealer, one_by_one
from tests.benchmarks.moves import endless_game
from tests.benchmarks.stack import compare, in_shell, on_both_stores, select
from tests.support.clients import eventually

READS = 11
CASES = [
    ("State 999 against state 1", "states/999", "states/1"),
    ("State 959, the furthest from a checkpoint", "states/959", "states/1"),
    ("The log from 980 against from 0", "moves?after=980&limit=10", "moves?after=0&limit=10"),
]


def long_match(site, moves, **terms):
    """Returns its id, and a player's token."""
    deck, line = endless_game()
    calls = Dealer(site, **terms).start(deck, (line + line[5:])[:moves])
    asyncio.run(one_by_one(site.web.port, calls))
    return calls[0].path.split("/")[2], calls[0].token


def measure(site):
    match_id, token = long_match(site, 1000, visibility="public")
    eventually(lambda: select(site, "SELECT 1 FROM games_match WHERE is_archived"))
    readers = {"a player": token, "no token": ""}
    count = READS * len(CASES) * len(readers)
    unread = in_shell(site, "copies", f"print(*copy_match({match_id!r}, {count}))").split()
    due = "SELECT 1 FROM games_match WHERE version >= next_checkpoint"
    eventually(lambda: not select(site, due), 300)
    for name, late, early in CASES:
        for reader, token in readers.items():
            # The early one is timed when it is read again, from memory. It is no help to the late.
            copies = [unread.pop() for _ in range(READS)]
            calls = [
                Call("GET", f"/matches/{each}/{end}", token)
                for each in copies
                for end in (early, early, late)
            ]
            seconds = asyncio.run(one_by_one(site.web.port, calls))
            compare(f"{name}, {reader}", seconds[2::3], seconds[1::3], "<= 3")


def main():
    on_both_stores("The first read of a 1,000-move match", measure)
