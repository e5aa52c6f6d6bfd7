"""What waiting readers take, and whether memory creeps."""

import asyncio
import resource
from contextlib import AsyncExitStack

import psutil
import psycopg
from websockets.asyncio.client import connect

from tests.benchmarks.load import Call, Connection, Dealer, calls_a_second, one_by_one
from tests.benchmarks.stack import compare, full_stack, report

SOCKETS, POLLS, MATCHES = 2000, 500, 500
MOVES, STRETCHES = 20_000, 4


def footprint(site):
    process = psutil.Process(site.web.popen.pid)
    with psycopg.connect(site.environment["DATABASE_URL"]) as connection:
        [[connections]] = connection.execute(
            "SELECT count(*) - 1 FROM pg_stat_activity WHERE datname = current_database()"
        )
    return process.memory_info().rss, process.num_threads(), connections


async def with_idle_readers(site, dealer):
    port, hosts = site.web.port, [site.anyone.guest() for _ in range(MATCHES)]
    waiting = [(host, f"/matches/{host.create('me', 'bot:easy')['id']}") for host in hosts]
    busy, quiet_before, quiet_after = (dealer.random_moves(count) for count in (1000, 500, 500))
    # Every thread that the process will ever have is started before the first count.
    await calls_a_second([port], [dealer.random_moves(30) for _ in range(8)])
    await asyncio.gather(
        *(open_socket(AsyncExitStack(), port, *each, True) for each in waiting[:20])
    )
    quiet = await one_by_one(port, quiet_before)

    async with AsyncExitStack() as stack:
        counts = [footprint(site)]
        for number in range(SOCKETS):
            await open_socket(stack, port, *waiting[number % MATCHES])
        counts.append(footprint(site))
        for host, path in waiting[:POLLS]:
            poll = await stack.enter_async_context(Connection(port))
            poll.writer.write(Call("GET", f"{path}?wait=120&after=0", host.token).encoded())
        await asyncio.sleep(5)
        counts.append(footprint(site))
        crowded = await one_by_one(port, busy)
    await asyncio.sleep(3)
    quiet += await one_by_one(port, quiet_after)

    for name, number, before, after in [
        ("socket", SOCKETS, *counts[:2]),
        ("long poll", POLLS, *counts[1:]),
    ]:
        memory, threads, connections = (new - old for old, new in zip(before, after, strict=True))
        added = f"{number:,} add {threads} threads and {connections} database connections"
        report(f"An idle {name}", f"{memory / number / 1024:.0f} KB", added, "< 64 KB")
    compare("A move beside them all, against none", crowded, quiet, "<= 1.5")


async def open_socket(stack, port, host, path, close=False):
    url = f"ws://127.0.0.1:{port}/ws/v1{path}"
    opening = connect(url, additional_headers=host.headers, proxy=None, ping_interval=None)
    socket = await stack.enter_async_context(opening)
    await socket.recv()
    if close:
        await socket.close()


def memory_over_many_moves(site, dealer):
    megabytes = []
    for _ in range(STRETCHES + 1):
        lanes = [dealer.random_moves(MOVES // STRETCHES // 10) for _ in range(10)]
        asyncio.run(calls_a_second([site.web.port], lanes))
        megabytes.append(footprint(site)[0] / 2**20)
    growth, steps = megabytes[-1] - megabytes[0], ", ".join(f"{each:.1f}" for each in megabytes)
    report(f"Memory over {MOVES:,} moves, after a warm-up", f"{growth:+.1f} MB", steps, "flat")


def main():
    print("Memory of a web process")
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 10_000), most_files))
    with full_stack() as [site]:
        dealer = Dealer(site)
        asyncio.run(with_idle_readers(site, dealer))
        site.web.stop()
        site.web.start()
        memory_over_many_moves(site, dealer)
