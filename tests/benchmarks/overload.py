"""A web process at three times its capacity, and under a burst of sign-ins."""

import asyncio
import time
from collections import defaultdict
from statistics import quantiles

import psutil

from tests.benchmarks.load import Call, Connection, Dealer, calls_a_second, one_by_one
from tests.benchmarks.moves import endless_game
from tests.benchmarks.stack import compare, on_both_stores, report
from tests.support.clients import PASSWORD

SECONDS = 15
SIGN_INS = 40


async def offer(site, call, a_second):
    """An open loop: a call leaves on time, however slow the others are. Lists times by status."""
    idle, sending, timed, memory = [], set(), defaultdict(list), []
    process, started = psutil.Process(site.web.popen.pid), time.monotonic()

    async def send():
        connection = idle.pop() if idle else await Connection(site.web.port).__aenter__()
        is_settled = time.monotonic() - started > SECONDS / 3
        seconds = await connection.exchange(call)
        timed[connection.status] += [seconds] * is_settled
        idle.append(connection)

    for number in range(round(SECONDS * a_second)):
        if (early := started + number / a_second - time.monotonic()) > 0 or number % 20 == 0:
            await asyncio.sleep(max(0, early))
        if number % round(a_second) == 0:
            memory.append(process.memory_info().rss / 1e6)
        sending.add(asyncio.create_task(send()))
    await asyncio.gather(*sending)
    for connection in idle:
        await connection.__aexit__()
    return timed, memory


async def moves_beside_sign_ins(site, moves):
    sign_in = Call("POST", "/tokens", "", {"username": "ada", "password": PASSWORD})
    burst = asyncio.gather(*(one_by_one(site.web.port, [sign_in]) for _ in range(SIGN_INS)))
    seconds = []
    async with Connection(site.web.port) as player:
        for move in moves:
            await asyncio.sleep(0.02)
            if burst.done():
                break
            seconds.append(await player.send(move))
    await burst
    return seconds


def slowest_twentieth(seconds):
    return f"{1000 * quantiles(seconds, n=20)[-1]:.0f} ms"


def measure(site):
    site.anyone.sign_up("ada")
    moves = Dealer(site).start(*endless_game())
    alone = asyncio.run(one_by_one(site.web.port, moves[:100]))
    beside = asyncio.run(moves_beside_sign_ins(site, moves[100:]))
    compare(f"A move during {SIGN_INS} sign-ins at once, against none", beside, alone, "")
    report("The same, its 95th percentile", slowest_twentieth(beside))

    read = Call("GET", moves[0].path.removesuffix("/moves"), moves[0].token)
    capacity = asyncio.run(calls_a_second([site.web.port], [[read] * 100] * 16))
    timed, memory = asyncio.run(offer(site, read, 3 * capacity))
    accepted = len(timed[200]) / (SECONDS * 2 / 3)
    detail = f"{accepted:.0f} a second, of {3 * capacity:.0f}"
    report(
        "At three times capacity: accepted, 95th percentile", slowest_twentieth(timed[200]), detail
    )
    report("Refused, 95th percentile", slowest_twentieth(timed[503]))
    grown = memory[-1] - memory[SECONDS // 3]
    report("Memory meanwhile", f"{grown:+.1f} MB", f"at {memory[-1]:.0f} MB", "flat")


def main():
    on_both_stores("Overload", measure)
