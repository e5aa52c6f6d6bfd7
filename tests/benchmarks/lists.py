"""Whether one player's lists slow as their own history grows, on each store."""

import asyncio
import tempfile
from pathlib import Path

from tests.benchmarks.growth import in_turn
from tests.benchmarks.load import Call
from tests.benchmarks.stack import compare, full_stack, in_shell, select
from tests.support.clients import eventually, ok
from tests.support.sites import Site

SIZES = (200, 20_000)
CALLS = 60
PATHS = [
    ("ada", "/matches"),
    ("ada", "/matches?order=ended"),
    ("ada", "/matches?order=ended&opponent=bob"),
    ("ada", "/matches?order=ended&opponent=eve"),
    ("ada", "/matches?order=ended&ruleset=scuttle"),
    ("ada", "/matches?playing=true&with=last_entry"),
    ("ada", "/me/inbox"),
    ("bob", "/users/ada/matches"),
    ("eve", "/users/ada/matches"),
    ("ada", "/users/ada/versus/eve"),
    ("ada", "/users/ada/versus/bob"),
    ("ada", "/users/ada/results"),
]
WRITES = [
    ("PATCH", "/me", lambda number: {"name": f"Ada {number}"}),
    ("POST", "/matches", lambda _: {"seats": ["me", "bot:easy"], "seating": "listed"}),
]
COPY = """
copy_match({id!r}, {count})
if connection.vendor == "postgresql":
    connection.cursor().execute("VACUUM ANALYZE")
"""
UNARCHIVED = "SELECT 1 FROM games_match WHERE ended_at IS NOT NULL AND NOT is_archived"


def fill(site, size):
    """All but a few are private games of Cuttle against one rival. Returns the players' tokens."""
    players = {name: site.anyone.sign_up(name) for name in ("ada", "bob", "eve")}
    ada, bob, eve = players.values()
    for terms in [{}, {"ruleset": "scuttle", "visibility": "public"}] * 5:
        ok(ada.act(ada.start(eve, **terms), "resign"))
        ada.play(ada.start(bob), "draw")
    ended = ok(ada.act(ada.start(bob), "resign"))
    eventually(lambda: not select(site, UNARCHIVED))
    in_shell(site, "copies", COPY.format(id=ended["id"], count=size))
    assert ok(ada.get("/users/bob/versus/ada"))["won"] == size + 1
    return {name: player.token for name, player in players.items()}


def measure(sites):
    tokens = [fill(site, size) for site, size in zip(sites, SIZES, strict=True)]
    for reader, path in PATHS:
        calls = [[Call("GET", path, each[reader])] * CALLS for each in tokens]
        compare(f"{reader}: {path}", *asyncio.run(in_turn(sites, calls)), "<= 1.5")
    for method, path, body in WRITES:
        calls = [[Call(method, path, each["ada"], body(n)) for n in range(30)] for each in tokens]
        compare(f"ada: {method} {path}", *asyncio.run(in_turn(sites, calls)), "<= 1.5")


def main():
    print(f"A player with {SIZES[1]:,} finished matches against one with {SIZES[0]}, embedded")
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        Site(Path(one)) as small,
        Site(Path(other)) as large,
    ):
        measure([small, large])
    print("The same on the full stack")
    with full_stack(2) as sites:
        measure(sites)
