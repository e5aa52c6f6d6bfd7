"""Whether anything slows as the store grows. Two stores are measured in turn."""

import asyncio

from tests.benchmarks.history import store_copies
from tests.benchmarks.load import Call, Connection, Dealer
from tests.benchmarks.stack import compare, full_stack
from tests.support.clients import PASSWORD, ok

SIZES = (10_000, 100_000)
CALLS = 300


async def in_turn(sites, calls_by_site):
    async with Connection(sites[0].web.port) as small, Connection(sites[1].web.port) as large:
        pairs = zip(*calls_by_site, strict=True)
        timed = [(await small.send(one), await large.send(other)) for one, other in pairs]
    return [each[1] for each in timed], [each[0] for each in timed]


def fill(site, size):
    """Nine in ten are finished, and one in ten is waiting for a move."""
    ada, bob = site.anyone.guest(), site.anyone.guest()
    finished, live = ada.start(bob), ada.start(bob)
    for player in (ada, bob, ada, bob):
        player.play(finished, "draw")
    ok(ada.act(finished, "resign"))
    store_copies(site, finished, range(size * 9 // 10))
    store_copies(site, live, range(size // 10))


def inbox_calls(site):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    for _ in range(12):
        ada.start(bob)
    return [Call("GET", "/matches?my_turn=true", ada.token)] * CALLS


IDLE_SWEEP = """
import time
from django.conf import settings
from cuttle_api.celery import app
app.loader.import_default_modules()
schedule = settings.CELERY_BEAT_SCHEDULE
sweeps = [name for name in schedule if schedule[name]["schedule"] == settings.SWEEP_SECONDS]
for _ in range(100):
    started = time.perf_counter()
    for name in sweeps:
        app.tasks[name]()
    print(time.perf_counter() - started)
"""


def idle_sweeps(sites):
    for site, size in zip(sites, SIZES, strict=True):
        running = site.anyone.guest().start(site.anyone.guest(), clock={"per_move": 86_400})
        store_copies(site, running, range(size))
    seconds = [[], []]
    for _ in range(3):
        for own, site in zip(seconds, sites, strict=True):
            own += map(float, site.shell(IDLE_SWEEP).split())
    return reversed(seconds)


def admin_pages(sites):
    clients = []
    for site in sites:
        # As the sweep would have, had the stored matches been played over those days.
        script = (
            f"User.objects.create_superuser('root', {PASSWORD!r}); Tally.objects.all().delete()"
        )
        site.shell(f"{script}\nfrom cuttle_api.review.tasks import tally; tally()")
        http = site.anyone.http
        form = {"csrfmiddlewaretoken": http.get("/admin/login/").cookies["csrftoken"]}
        http.post("/admin/login/", data={"username": "root", "password": PASSWORD, **form})
        clients.append(http)
    for path in (
        "",
        "games/match/",
        "games/match/?status__exact=active&game=cuttle",
        "accounts/user/",
    ):
        pages = [[http.get(f"/admin/{path}") for http in clients] for _ in range(15)]
        small, large = (
            [page.raise_for_status().elapsed.total_seconds() for page in own]
            for own in zip(*pages, strict=True)
        )
        compare(f"/admin/{path}"[:50], large, small, "<= 2")


def main():
    print(f"{SIZES[1]:,} stored matches against {SIZES[0]:,}")
    with full_stack(2) as sites:
        for site, size in zip(sites, SIZES, strict=True):
            fill(site, size)
        moves = [Dealer(site).random_moves(CALLS) for site in sites]
        compare("A move", *asyncio.run(in_turn(sites, moves)), "<= 1.2")
        inboxes = list(map(inbox_calls, sites))
        compare("GET /matches?my_turn=true", *asyncio.run(in_turn(sites, inboxes)), "<= 1.2")
        admin_pages(sites)
        compare("An idle sweep, with that many more running", *idle_sweeps(sites), "<= 1.5")
