"""Players who retry as the docs tell them to, and who note all that they were promised."""

import json
import threading
import time
import uuid

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

SEATINGS = [("me", "invite"), ("me", "bot:easy"), ("bot:easy", "bot:random")]
STUCK_SECONDS = 30
OUTAGE_SECONDS = 120
THINKING_SECONDS = 0.2
TOO_LATE = ("match_not_active", "tournament_started")


class Client:
    def __init__(self, scene, rng):
        self.scene, self.rng = scene, rng
        self.counts, self.problems = scene.report
        self.http = httpx.Client(timeout=30, trust_env=False)

    def call(self, player, method, path, may_be_late=False, **arguments):
        give_up_at = time.monotonic() + OUTAGE_SECONDS
        while time.monotonic() < give_up_at:
            url = f"{self.rng.choice(self.scene.webs).url}/api/v1{path}"
            try:
                response = self.http.request(method, url, headers=player, **arguments)
                if response.status_code != 503:
                    was_late = may_be_late and any(code in response.text for code in TOO_LATE)
                    assert response.is_success or was_late, f"{method} {path}: {response.text}"
                    return response.json()
            except httpx.TransportError:
                pass
            self.counts["requests retried"] += 1
            time.sleep(0.2)
        raise TimeoutError(f"{method} {path} was never answered")


class Table(Client):
    def __init__(self, scene, seats, rng):
        super().__init__(scene, rng)
        self.seats, self.match = seats, None
        self.host, self.friend = (scene.site.anyone.guest().headers for _ in range(2))

    def play_until_calm(self):
        with self.http:
            while not self.scene.calm.is_set():
                path = self.start_match()
                with Watcher(self, path) as watcher:
                    acknowledged = self.play_match(path)
                    self.check(path, acknowledged, watcher)

    def start_match(self):
        once = {**self.host, "Idempotency-Key": str(uuid.uuid4())}
        terms = {"seats": self.seats, "seating": "listed"}
        self.match = self.call(once, "POST", "/matches", json=terms)
        path = f"/matches/{self.match['id']}"
        if code := self.match["invite_code"]:
            self.call(self.friend, "POST", f"{path}/join", json={"invite_code": code})
        return path

    def play_match(self, path):
        acknowledged, changed_at = {}, time.monotonic()
        while True:
            before, self.match = self.match, self.call(self.host, "GET", path)
            if self.match["status"] != "active":
                return acknowledged
            if self.match["version"] != before["version"] or not self.scene.calm.is_set():
                changed_at = time.monotonic()
            elif time.monotonic() - changed_at > STUCK_SECONDS:
                self.problems.append(f"{path} is stuck at version {self.match['version']}")
                return acknowledged
            player = {"me": self.host, "invite": self.friend}.get(
                self.seats[self.match["to_act"][0]]
            )
            if player is None:
                self.call(
                    self.host, "GET", path, params={"wait": 2, "after": self.match["version"]}
                )
                continue
            view = self.call(player, "GET", path)
            time.sleep(0 if self.scene.calm.is_set() else self.rng.uniform(0, THINKING_SECONDS))
            move = {
                "move": self.rng.choice(view["legal_moves"])["move"],
                "version": view["version"],
            }
            for _ in range(self.rng.choice([1, 1, 1, 2])):
                self.call(player, "POST", f"{path}/moves", json=move)
            acknowledged[view["version"] + 1] = move["move"]

    def check(self, path, acknowledged, watcher):
        log = []
        while len(log) < self.match["version"]:
            log += self.call(self.host, "GET", f"{path}/moves", params={"after": len(log)})[
                "results"
            ]
        people = [seat for seat, who in enumerate(self.seats) if not who.startswith("bot:")]
        logged = {entry["version"]: entry["move"] for entry in log if entry["seat"] in people}
        if logged != acknowledged:
            self.problems.append(f"{path}: acknowledged {acknowledged}, but logged {logged}")
        if watcher.entries_up_to(len(log)) != log:
            self.problems.append(f"{path}: its socket saw {watcher.entries}, not the log")
        self.counts["matches"] += 1
        self.counts["moves acknowledged"] += len(acknowledged)
        self.counts["log entries seen on sockets"] += len(watcher.entries)


class Watcher(threading.Thread):
    """A socket that comes back with `?after=` whenever it is cut."""

    def __init__(self, table, path):
        super().__init__(daemon=True)
        self.table, self.path = table, path
        self.entries, self.done = [], False

    def run(self):
        while not self.done:
            port = self.table.rng.choice(self.table.scene.webs).port
            url = f"ws://127.0.0.1:{port}/ws/v1{self.path}?after={len(self.entries)}"
            try:
                with connect(url, additional_headers=self.table.host, proxy=None) as socket:
                    self.listen(socket)
            except (OSError, EOFError, WebSocketException):
                self.table.counts["sockets reopened"] += 1
                time.sleep(0.2)

    def listen(self, socket):
        while not self.done:
            try:
                self.entries += json.loads(socket.recv(0.5))["moves"]
            except TimeoutError:
                continue

    def entries_up_to(self, count):
        give_up_at = time.monotonic() + STUCK_SECONDS
        while len(self.entries) < count and time.monotonic() < give_up_at:
            time.sleep(0.1)
        return self.entries[:count]

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.done = True
