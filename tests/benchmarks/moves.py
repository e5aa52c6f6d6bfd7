"""What a move costs: against a bare view, late in a game, and on its way to the rival."""

import asyncio
import sys
import time
from statistics import median

import psutil
from websockets.asyncio.client import connect

from tests.benchmarks.load import Call, Connection, Dealer, calls_a_second, one_by_one
from tests.benchmarks.stack import compare, full_stack, report
from tests.support.clients import arranged

LANES = 16
MOVES_A_LANE = 60
ROUNDS = 5


def throughput(site, dealer, ports):
    token = site.anyone.guest().token
    bare = [
        [Call("POST", f"/bare/{lane + 1}", token, {"move": "draw"})] * MOVES_A_LANE
        for lane in range(LANES)
    ]
    # The two take turns, so that whatever else the machine does falls on both.
    rounds = []
    for _ in range(ROUNDS + 1):
        real = [dealer.random_moves(MOVES_A_LANE) for _ in range(LANES)]
        rounds.append([asyncio.run(calls_a_second(ports, lanes)) for lanes in (real, bare)])
    moves, bare_calls = (median(column) for column in zip(*rounds[1:], strict=True))
    return f"{moves / bare_calls:.2f}", f"{moves:.0f} against {bare_calls:.0f} a second"


def cpu_against_stock_handler(site, dealer):
    stock = site.add_web()
    stock.command = [sys.executable, "-m", "tests.benchmarks.bare.stock_asgi", str(stock.port)]
    webs, rounds = [site.web, stock.start()], []
    for _ in range(ROUNDS + 1):
        rounds.append([cpu_for_a_move(web, dealer) for web in webs])
    stock.stop()
    return zip(*rounds[1:], strict=True)


def cpu_for_a_move(web, dealer):
    lanes, process = (
        [dealer.random_moves(MOVES_A_LANE) for _ in range(4)],
        psutil.Process(web.popen.pid),
    )
    before = sum(process.cpu_times()[:2])
    asyncio.run(calls_a_second([web.port], lanes))
    return (sum(process.cpu_times()[:2]) - before) / sum(map(len, lanes))


def endless_game():
    """Two players fetch 3s with 3s, so that move 900 is the same work as move 18."""
    deck = arranged("AC 3C 4C 5C 6C 7C", "3D 3H 4D 5D 6D")
    moves = ["oneoff AC", "resolve", "oneoff 3H", "resolve", "take AC"]
    for spent, fetched in [("3C", "3H"), ("3D", "3C"), ("3H", "3D")] * 110:
        moves += [f"oneoff {spent}", "resolve", f"take {fetched}"]
    return deck, moves


async def push_delays(site, calls, pause=0):
    path = calls[0].path.removesuffix("/moves")
    rival = {"Authorization": f"Bearer {calls[-1].token}"}
    url = f"ws://127.0.0.1:{site.web.port}/ws/v1{path}"
    delays = []
    async with (
        connect(url, additional_headers=rival, proxy=None) as socket,
        Connection(site.web.port) as connection,
    ):
        await socket.recv()
        for call in calls:
            started = time.perf_counter()
            moving = asyncio.create_task(connection.send(call))
            await socket.recv()
            delays.append(time.perf_counter() - started)
            await moving
            await asyncio.sleep(pause)
    return delays


def main():
    print("Moves, on PostgreSQL and Redis")
    with full_stack() as [site]:
        site.cuttle("migrate", "--run-syncdb")
        site.shell(f"Counter.objects.bulk_create(Counter() for _ in range({LANES}))")
        dealer, port = Dealer(site), site.web.port
        report(
            "Against the bare view, one web process", *throughput(site, dealer, [port]), ">= 0.8"
        )
        second = site.add_web().start()
        report("The same with two web processes", *throughput(site, dealer, [port, second.port]))
        second.stop()
        ours, stock = cpu_against_stock_handler(site, dealer)
        compare("A move's CPU, against Django's own ASGI handler", ours, stock, "")

        young, old = (dealer.start(*endless_game()) for _ in range(2))
        asyncio.run(one_by_one(port, old[:840]))
        in_turn = [call for pair in zip(young[:120], old[840:960], strict=True) for call in pair]
        seconds = asyncio.run(one_by_one(port, in_turn))
        compare("Moves 841 to 960 against moves 1 to 120", seconds[1::2], seconds[::2], "<= 1.2")

        pushes, unwatched = [], []
        for start in range(120, 520, 50):
            pushes += asyncio.run(push_delays(site, young[start : start + 25]))
            unwatched += asyncio.run(one_by_one(port, young[start + 25 : start + 50]))
        compare("From request to push, against an unwatched move", pushes, unwatched, "<= 2")
