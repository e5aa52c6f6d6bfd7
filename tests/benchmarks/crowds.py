"""What spectators cost: the server's CPU for a watched move, and a bystander's wait."""

import asyncio
import re
from contextlib import AsyncExitStack, asynccontextmanager

import psutil

from tests.benchmarks.load import Call, Connection, Dealer
from tests.benchmarks.moves import endless_game, push_delays
from tests.benchmarks.stack import compare, on_both_stores

SPECTATORS, BYSTANDERS_CROWD = 400, 500
MOVES, ROUNDS = 20, 5
UPGRADE = (
    "GET /ws/v1{} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {}\r\n"
    "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
VERSION = re.compile(rb'"version":(\d+),"revision"')
PING, PONG = b"\x89\x04", b"\x8a\x84\0\0\0\0"


class Crowd:
    """Signed-in spectators, who read as little as they can: they share the server's cores."""

    def __init__(self, path, tokens):
        self.path, self.versions = path, dict.fromkeys(tokens, -1)

    async def by_socket(self, connection, token):
        connection.writer.write(UPGRADE.format(self.path, token).encode())
        while data := await connection.reader.read(65536):
            if (ping := data.find(PING)) >= 0:
                connection.writer.write(PONG + data[ping + 2 : ping + 6])
            for version in VERSION.findall(data):
                self.versions[token] = int(version)

    async def by_long_poll(self, connection, token):
        query = ""
        while True:
            await connection.exchange(Call("GET", f"{self.path}{query}", token))
            if connection.status == 503:
                await asyncio.sleep(2)
                continue
            self.versions[token] = int(VERSION.search(connection.body)[1])
            query = f"?wait=60&after={self.versions[token]}"

    async def sees(self, version):
        async with asyncio.timeout(60):
            while min(self.versions.values(), default=version) < version:
                await asyncio.sleep(0.02)


async def settled(site):
    """Until the crowd has arrived: each spectator's first poll is a whole request."""
    process = psutil.Process(site.web.popen.pid)
    process.cpu_percent()
    for _ in range(40):
        await asyncio.sleep(0.25)
        if process.cpu_percent() < 25:
            return


@asynccontextmanager
async def watched(site, call, tokens, follow):
    crowd = Crowd(call.path.removesuffix("/moves"), tokens)
    async with AsyncExitStack() as stack:
        for token in tokens:
            connection = await stack.enter_async_context(Connection(site.web.port))
            stack.callback(asyncio.create_task(follow(crowd, connection, token)).cancel)
        await crowd.sees(call.body["version"])
        await settled(site)
        yield crowd


async def cpu_for_a_move(site, calls, tokens=(), follow=None):
    """The first moves are not counted: they take in the crowd's arrival."""
    process, spent = psutil.Process(site.web.popen.pid), []
    async with (
        watched(site, calls[0], tokens, follow) as crowd,
        Connection(site.web.port) as player,
    ):
        for call in calls:
            await player.send(call)
            await crowd.sees(call.body["version"] + 1)
            spent.append(sum(process.cpu_times()[:2]))
    return (spent[-1] - spent[2]) / len(spent[3:])


async def bystander(site, own, calls, tokens=(), follow=None):
    """The seconds of their moves and of their pushes, while another match has a move a second."""

    async def play():
        async with Connection(site.web.port) as player:
            for call in calls:
                await asyncio.gather(player.send(call), asyncio.sleep(1))

    async with watched(site, calls[0], tokens, follow), Connection(site.web.port) as player:
        playing, moves, half = asyncio.create_task(play()), [], len(own) // 2
        pause = len(calls) / len(own)
        for call in own[:half]:
            moves.append(await player.send(call))
            await asyncio.sleep(pause)
        pushes = await push_delays(site, own[half:], pause)
        await playing
    return moves, pushes


def measure(site):
    dealer = Dealer(site, visibility="public")
    tokens = [site.anyone.guest().token for _ in range(BYSTANDERS_CROWD)]

    def moves(count):
        return dealer.start(*endless_game())[:count]

    for follow, target in ((Crowd.by_socket, "<= 10"), (Crowd.by_long_poll, "<= 25")):
        way, watched_cpu, plain_cpu = follow.__name__.replace("_", " "), [], []
        for _ in range(ROUNDS):
            crowd = tokens[:SPECTATORS], follow
            watched_cpu.append(asyncio.run(cpu_for_a_move(site, moves(MOVES), *crowd)))
            plain_cpu.append(asyncio.run(cpu_for_a_move(site, moves(10 * MOVES))))
        compare(f"A move's CPU with {SPECTATORS} {way}", watched_cpu, plain_cpu, target)
        beside = asyncio.run(bystander(site, moves(120), moves(10), tokens, follow))
        alone = asyncio.run(bystander(site, moves(120), moves(10)))
        for what, *seconds in zip(("move", "push"), beside, alone, strict=True):
            compare(f"A bystander's {what} with {len(tokens)} {way}", *seconds, "<= 2")


def main():
    on_both_stores("Spectators of one match, against none", measure)
