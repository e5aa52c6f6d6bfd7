"""Whether one player's lists slow as their own history grows, on each store."""

import asyncio
import tempfile
import time
from pathlib import Path

from tests.benchmarks.growth import in_turn
from tests.benchmarks.load import Call
from tests.benchmarks.stack import compare, full_stack, report
from tests.support.clients import ok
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
import copy, uuid
from datetime import timedelta
template = Match.objects.get(id={id!r})
for start in range(0, {count}, 200):
    matches, seats = [], []
    for number in range(start, start + 200):
        match = copy.copy(template)
        match.id, match.is_archived = uuid.uuid4(), False
        match.created_at = match.ended_at = template.ended_at - timedelta(hours=number + 1)
        matches.append(match)
        for seat in map(copy.copy, template.seat_list):
            seat.id, seat.match, seat.is_archived = None, match, False
            seats.append(seat)
    with transaction.atomic():
        Match.objects.bulk_create(matches), Seat.objects.bulk_create(seats)
while Match.objects.filter(is_archived=False, ended_at__isnull=False).exists():
    time.sleep(0.5)
if connection.vendor == "postgresql":
    connection.cursor().execute("VACUUM ANALYZE")
"""


def fill(site, size):
    """All but a few are private games of Cuttle against one rival. Returns the players' tokens."""
    players = {name: site.anyone.sign_up(name) for name in ("ada", "bob", "eve")}
    ada, bob, eve = players.values()
    for terms in [{}, {"ruleset": "scuttle", "visibility": "public"}] * 5:
        ok(ada.act(ada.start(eve, **terms), "resign"))
        ada.play(ada.start(bob), "draw")
    ended, started = ok(ada.act(ada.start(bob), "resign")), time.monotonic()
    imports = "import time\nfrom django.db import connection, transaction"
    site.shell(imports + COPY.format(id=ended["id"], count=size))
    report(f"Storing and archiving {size:,}", f"{time.monotonic() - started:.0f} s")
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
