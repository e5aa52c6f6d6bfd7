"""A load generator that costs little, since it shares the machine with the server."""

import asyncio
import json
import time
from random import Random
from typing import NamedTuple

from games.rules.shuffling import shuffled
from tests.games.rules.playing import rules_of

RULES = rules_of("cuttle")


class Call(NamedTuple):
    method: str
    path: str
    token: str
    body: dict | None = None

    def encoded(self):
        body = json.dumps(self.body) if self.body else ""
        bearer = f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        return (
            f"{self.method} /api/v1{self.path} HTTP/1.1\r\nHost: localhost\r\n"
            f"{bearer}Content-Type: application/json\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}"
        ).encode()


class Connection:
    def __init__(self, port):
        self.port = port

    async def __aenter__(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self.writer.close()

    async def send(self, call):
        """Returns the seconds that it took."""
        seconds = await self.exchange(call)
        assert self.status in (200, 201), self.body
        return seconds

    async def exchange(self, call):
        request, started = call.encoded(), time.perf_counter()
        self.writer.write(request)
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        size = int(head.split(b"content-length: ")[1].split()[0])
        self.body = await self.reader.readexactly(size)
        self.status = int(head.split()[1])
        return time.perf_counter() - started


async def one_by_one(port, calls):
    async with Connection(port) as connection:
        return [await connection.send(call) for call in calls]


async def calls_a_second(ports, lanes):
    """Each lane is a connection that makes its calls in order."""
    started = time.perf_counter()
    await asyncio.gather(*(one_by_one(ports[n % len(ports)], lane) for n, lane in enumerate(lanes)))
    return sum(map(len, lanes)) / (time.perf_counter() - started)


class Dealer:
    """Starts real matches whose moves are known in advance, so that no client need think."""

    def __init__(self, site, **terms):
        self.anyone, self.terms, self.rng = site.anyone, terms, Random(0)

    def start(self, deck, moves, players=None):
        players = players or [self.anyone.guest(), self.anyone.guest()]
        match = players[0].start(players[1], deck=deck, **self.terms)
        calls, state = [], RULES.start("", tuple(deck))
        for version, move in enumerate(moves):
            token, body = players[RULES.to_act(state)].token, {"move": move, "version": version}
            calls.append(Call("POST", f"/matches/{match['id']}/moves", token, body))
            state, _ = RULES.apply(state, RULES.parse_move(move))
        return calls

    def random_moves(self, count):
        """Random games between two new players, one after another."""
        players, calls = [self.anyone.guest(), self.anyone.guest()], []
        while len(calls) < count:
            deck, moves = shuffled(RULES.cards, str(self.rng.random())), []
            state = RULES.start("", deck)
            while legal := RULES.legal_moves(state):
                moves.append(self.rng.choice(legal))
                state, _ = RULES.play(state, moves[-1])
            calls += self.start(deck, list(map(str, moves)), players)
        return calls[:count]
