"""What rating a long history again costs everyone else, where SQLite has one write lock."""

import asyncio
import sqlite3
import tempfile
import time
from contextlib import closing
from pathlib import Path

from tests.benchmarks.load import Dealer, one_by_one
from tests.benchmarks.stack import compare, report
from tests.support.clients import ok
from tests.support.sites import Site

RESULTS, USERS, MOVES = 20_000, 500, 300

STORE_COPIES = f"""
import copy, datetime, random, uuid
from games.ratings.rebuilds import recompute_ratings
played, rng = Match.objects.get(rated=True), random.Random(0)
users = User.objects.bulk_create(User(username=f"u{{n}}") for n in range({USERS}))
matches, seats = [], []
for n in range({RESULTS}):
    matches.append(match := copy.copy(played))
    match.id, match.ended_at = uuid.uuid4(), played.ended_at + datetime.timedelta(microseconds=n)
    for seat, user in zip(played.seat_list, rng.sample(users, 2)):
        seats.append(seat := copy.copy(seat))
        seat.id, seat.match, seat.user = None, match, user
Match.objects.bulk_create(matches, 200), Seat.objects.bulk_create(seats, 200)
recompute_ratings("cuttle")
"""
ANNUL = """
from django.db import transaction
from games.services import moderation, revisions
with transaction.atomic():
    moderation.annul(revisions.lock_match({id!r}))
"""


def is_rebuilt(database):
    query = "SELECT generation = 2 AND stage = 'done' FROM games_ratingrebuild"
    return database.execute(query).fetchone()[0]


def lock_holds(database, seconds):
    """Asks for the write lock every millisecond, and times each run of refusals."""
    holds, free_at = [0.0], time.perf_counter()
    stop_at = free_at + seconds
    while (now := time.perf_counter()) < stop_at:
        try:
            database.executescript("BEGIN IMMEDIATE; ROLLBACK")
            holds.append(now - free_at)
            free_at = now
        except sqlite3.OperationalError:
            pass
        time.sleep(0.001)
    return holds


def main():
    print(f"Annulling one of {RESULTS:,} rated results, in embedded mode")
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        ada, bob = site.anyone.sign_up(), site.anyone.sign_up()
        match = ada.create("me", bob.seat, rated=True, seating="random")
        ok(bob.act(match, "join")), ok(bob.act(match, "resign"))
        site.shell(STORE_COPIES)
        dealer, holds, during = Dealer(site), [], []
        quiet = asyncio.run(one_by_one(site.web.port, dealer.random_moves(MOVES)))
        moves = dealer.random_moves(10 * MOVES)
        path = Path(folder, "data/cuttle.sqlite3")
        with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as database:
            site.shell(ANNUL.format(id=match["id"]))
            started = time.perf_counter()
            while not is_rebuilt(database):
                during += asyncio.run(one_by_one(site.web.port, moves[len(during) :][:10]))
                holds += lock_holds(database, 1)
        compare("A move meanwhile, against one before", during, quiet, "")
        report("The slowest of those moves", f"{1000 * max(during):.0f} ms", f"of {len(during)}")
        report("The longest hold of the write lock", f"{1000 * max(holds):.0f} ms", "", "<= 100 ms")
        report("The whole rebuild", f"{time.perf_counter() - started:.0f} s")
