"""How many live matches the full stack carries, when each is played as the browser plays it."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from random import Random
from statistics import quantiles

import psutil
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.benchmarks.load import Call, Connection
from tests.benchmarks.stack import full_stack, report

THINKING_SECONDS = 15
"""On average: a match of 40 moves in 10 minutes."""
ENTRIES_SECONDS = 0.25
"""How long after its move's answer the browser waits for the push, before it fetches the log."""
AGAINST_A_BOT, WATCHED, SPECTATORS = 5, 10, 3
"""One match in so many; and how many watch one."""
STEP, MOST_MATCHES = 100, 2000
SEATED_AT_ONCE = 4
SETTLING_SECONDS, STEP_SECONDS = 2, 25
SLOWEST_PUSH = 0.25


class Service:
    def __init__(self, site):
        self.port, self.rng = site.web.port, Random(0)
        self.idle, self.sent_at, self.pushes, self.refused = [], {}, [], 0
        self.versions = {}

    async def call(self, *call):
        connection = self.idle.pop() if self.idle else await Connection(self.port).__aenter__()
        await connection.exchange(Call(*call))
        status, body = connection.status, connection.body
        self.idle.insert(0, connection)
        if status == 503:
            self.refused += 1
            await asyncio.sleep(2)
            return await self.call(*call)
        assert status < 300, body
        return json.loads(body)

    @asynccontextmanager
    async def socket(self, path, token):
        url = f"ws://127.0.0.1:{self.port}/ws/v1{path}"
        async with connect(url, proxy=None, open_timeout=60, ping_interval=None) as socket:
            await socket.send(json.dumps({"type": "auth", "token": token}))
            yield socket

    async def open_table(self, path, token):
        """The calls that load a match's screen. Returns the version that it has."""
        if (await self.call("GET", path, token))["version"]:
            await self.call("GET", f"{path}/moves", token)
        await self.call("GET", f"{path}/guide?cards=all", token)
        return (await self.call("GET", path, token))["version"]

    async def follow(self, path, token, tasks):
        """Plays at random, if the token has a seat. A push is timed where the rival moved."""
        opened_at, turn = await self.open_table(path, token), None
        self.versions[path, token] = opened_at
        query = f"after={opened_at}&with=heartbeat,messages&background=false"
        async with self.socket(f"{path}?{query}", token) as socket:
            async for text in socket:
                if (match := json.loads(text).get("match")) is None:
                    continue
                version = self.versions[path, token] = match["version"]
                mover, sent_at = self.sent_at.get((path, version), (token, None))
                if mover != token and match["you"] is not None and version > opened_at:
                    self.pushes.append(time.perf_counter() - sent_at)
                if match["result"]:
                    return
                if match["legal_moves"] and turn != version:
                    turn = version
                    tasks.create_task(self.take_turn(path, token, match))

    async def take_turn(self, path, token, match):
        await self.call("GET", f"{path}/guide", token)
        await asyncio.sleep(self.rng.expovariate(1 / THINKING_SECONDS))
        version = match["version"]
        body = {"move": self.rng.choice(match["legal_moves"])["move"], "version": version}
        self.sent_at[path, version + 1] = token, time.perf_counter()
        await self.call("POST", f"{path}/moves", token, body)
        await asyncio.sleep(ENTRIES_SECONDS)
        if self.versions[path, token] == version:
            await self.call("GET", path, token)
            await self.call("GET", f"{path}/moves?after={version}", token)

    async def watch_inbox(self, token):
        async with self.socket("/me/inbox?with=heartbeat", token) as socket:
            async for _ in socket:
                pass
        raise AssertionError("An inbox's socket was closed.")

    async def add_tables(self, numbers, tasks):
        """A few at a time. Their screens are given a moment to load before any push is timed."""
        for first in range(0, len(numbers), SEATED_AT_ONCE):
            begun = {number: asyncio.Event() for number in numbers[first : first + SEATED_AT_ONCE]}
            for number, event in begun.items():
                tasks.create_task(self.table(number, tasks, event))
            for event in begun.values():
                await event.wait()
        await asyncio.sleep(SETTLING_SECONDS)

    async def table(self, number, tasks, begun):
        """Its people play one match after another."""
        has_bot, is_watched = number % AGAINST_A_BOT == 0, number % WATCHED == 1
        count = 2 - has_bot + SPECTATORS * is_watched
        people = [await self.call("POST", "/guests", "", {"name": "Ada"}) for _ in range(count)]
        tokens = [each["token"] for each in people]
        for token in tokens:
            tasks.create_task(self.watch_inbox(token))
        rival = "bot:medium" if has_bot else f"user:{people[1]['user']['username']}"
        while True:
            terms = {"seats": ["me", rival], "visibility": "public"}
            path = f"/matches/{(await self.call('POST', '/matches', tokens[0], terms))['id']}"
            if not has_bot:
                await self.call("POST", f"{path}/join", tokens[1])
            begun.set()
            await asyncio.gather(*(self.follow(path, token, tasks) for token in tokens))


class Finished(Exception):
    pass


async def ramp(site):
    service, web, carried = Service(site), psutil.Process(site.web.popen.pid), 0
    try:
        async with asyncio.TaskGroup() as tasks:
            for matches in range(STEP, MOST_MATCHES + 1, STEP):
                await service.add_tables(range(matches - STEP, matches), tasks)
                service.pushes.clear(), web.cpu_percent()
                await asyncio.sleep(STEP_SECONDS)
                slow = quantiles(service.pushes, n=20)[-1]
                detail = (
                    f"{len(service.pushes)} pushes; the web process at {web.cpu_percent():.0f}%"
                )
                report(f"With {matches}: a push's 95th percentile", f"{1000 * slow:.0f} ms", detail)
                if slow > SLOWEST_PUSH or service.refused:
                    break
                carried = matches
            raise Finished
    except* Finished:
        pass
    except* ConnectionClosed as closed:
        report("Stopped by a socket that closed", "", str(closed.exceptions[0]))
    report(f"Live matches with that under {1000 * SLOWEST_PUSH:.0f} ms", carried)


def main():
    print("The whole service, with one web process")
    with full_stack() as [site]:
        asyncio.run(ramp(site))
