"""How many live matches the full stack carries, when each is played as the browser plays it."""

import asyncio
import json
import time
from contextlib import asynccontextmanager
from random import Random
from statistics import quantiles

import psutil
from websockets.asyncio.client import connect

from tests.benchmarks.load import Call, Connection
from tests.benchmarks.stack import full_stack, report

THINKING_SECONDS = 15
"""On average: a match of 40 moves in 10 minutes."""
INBOX_SECONDS = 5
AGAINST_A_BOT, WATCHED, SPECTATORS = 5, 10, 3
"""One match in so many; and how many watch one."""
STEP, MOST_MATCHES = 25, 2000
STEP_SECONDS = 30
SLOWEST_PUSH = 0.25


class Service:
    def __init__(self, site):
        self.port, self.rng = site.web.port, Random(0)
        self.idle, self.sent_at, self.pushes, self.refused = [], {}, [], 0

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
        url = f"ws://127.0.0.1:{self.port}/ws/v1{path}?after=0&with=heartbeat,messages"
        bearer = {"Authorization": f"Bearer {token}"}
        async with connect(url, additional_headers=bearer, proxy=None, open_timeout=60) as socket:
            yield socket

    async def follow(self, path, token):
        """Plays at random, if the token has a seat. A push is timed where the rival moved."""
        async with self.socket(path, token) as socket:
            async for text in socket:
                if (match := json.loads(text).get("match")) is None:
                    continue
                mover, sent_at = self.sent_at.get((path, match["version"]), (token, None))
                if mover != token and match["you"] is not None:
                    self.pushes.append(time.perf_counter() - sent_at)
                if match["result"]:
                    return
                if match["legal_moves"]:
                    await self.take_turn(path, token, match)

    async def take_turn(self, path, token, match):
        await self.call("GET", f"{path}/guide", token)
        await self.call("GET", "/me/inbox", token)
        await asyncio.sleep(self.rng.expovariate(1 / THINKING_SECONDS))
        body = {"move": self.rng.choice(match["legal_moves"])["move"], "version": match["version"]}
        self.sent_at[path, match["version"] + 1] = token, time.perf_counter()
        await self.call("POST", f"{path}/moves", token, body)

    async def watch_inbox(self, token):
        await asyncio.sleep(self.rng.uniform(0, INBOX_SECONDS))
        while True:
            await self.call("GET", "/me/inbox", token)
            await asyncio.sleep(INBOX_SECONDS)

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
            await asyncio.gather(*(self.follow(path, token) for token in tokens))


class Finished(Exception):
    pass


async def ramp(site):
    service, web, carried = Service(site), psutil.Process(site.web.popen.pid), 0
    try:
        async with asyncio.TaskGroup() as tasks:
            for matches in range(STEP, MOST_MATCHES + 1, STEP):
                for number in range(matches - STEP, matches):
                    tasks.create_task(service.table(number, tasks, begun := asyncio.Event()))
                    await begun.wait()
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
        report(f"Live matches with that under {1000 * SLOWEST_PUSH:.0f} ms", carried)


def main():
    print("The whole service, with one web process")
    with full_stack() as [site]:
        asyncio.run(ramp(site))
