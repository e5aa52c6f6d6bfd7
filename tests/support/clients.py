"""Callers of the API, the same in this process and over real HTTP."""

import json
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from random import Random
from threading import Barrier

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from games.rules.cuttle.cards import DECK
from tests.support.contract import check_response, check_shape

PASSWORD = "a long walk by the harbour"
RATED = {"rated": True, "seating": "random"}
PATIENCE = 30
"""Seconds before a test gives up on something that should happen. Not a measure of speed."""
TLS = httpx.create_ssl_context(trust_env=False)
"""Each client would otherwise read all the root certificates again."""


class Caller:
    """Someone with a token, or with none. Paths are relative to /api/v1."""

    def __init__(self, http, token=None, user=None):
        self.http, self.token, self.user = http, token, user

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def request(self, method, path, headers=None, **arguments):
        all_headers = {**self.headers, **(headers or {})}
        return self.http.request(method, f"/api/v1{path}", headers=all_headers, **arguments)

    def get(self, path, headers=None, **query):
        return self.request("GET", path, headers, params=query or None)

    def post(self, path, headers=None, **body):
        return self.request("POST", path, headers, json=body)

    def put(self, path, **body):
        return self.request("PUT", path, json=body)

    def patch(self, path, **body):
        return self.request("PATCH", path, json=body)

    def delete(self, path):
        return self.request("DELETE", path)

    def sign_up(self, username=None, **more):
        username = username or f"u{uuid.uuid4().hex[:12]}"
        answer = ok(self.post("/accounts", username=username, password=PASSWORD, **more), 201)
        return Caller(self.http, **answer)

    def guest(self, **body):
        return Caller(self.http, **ok(self.post("/guests", **body), 201))

    def with_scopes(self, *scopes):
        token = ok(self.post("/tokens", scopes=list(scopes)), 201)["token"]
        return Caller(self.http, token, self.user)

    @property
    def seat(self):
        """How a request for a match challenges this user."""
        return f"user:{self.user['username']}"

    def create(self, *seats, **terms):
        return ok(self.post("/matches", seats=list(seats), **{"seating": "listed", **terms}), 201)

    def start(self, *rivals, **terms):
        """A dealt match, with this user in seat 0 and the rivals after."""
        match = self.create("me", *(rival.seat for rival in rivals), **terms)
        for rival in rivals:
            ok(rival.post(f"/matches/{match['id']}/join"))
        return self.view(match)

    def view(self, match, **query):
        return ok(self.get(f"/matches/{match['id']}", **query))

    def log(self, match, **query):
        return self.all_pages(f"/matches/{match['id']}/moves", **query)

    def all_pages(self, path, **query):
        page = ok(self.get(path, **query))
        results = page["results"]
        while page["next"]:
            page = ok(self.http.get(page["next"], headers=self.headers))
            results += page["results"]
        return results

    def send_move(self, match, move, **more):
        return self.post(f"/matches/{match['id']}/moves", move=move, **more)

    def play(self, match, move):
        return ok(self.send_move(match, move), 201)

    def act(self, match, action, /, **body):
        """Join, leave, resign, draw or rematch."""
        return self.post(f"/matches/{match['id']}/{action}", **body)

    def feed(self, cursor="0"):
        return [notice["kind"] for notice in self.all_pages("/me/feed", cursor=cursor)]

    def analysis(self, match):
        """Waits for it. The work grows with the match, whose length a test seldom chooses."""
        path, patience = f"/matches/{match['id']}/analysis", 5 * self.view(match)["version"]
        return eventually(lambda: self.get(path).json()["moves"], PATIENCE + patience)

    def wait_until(self, match, condition):
        """Long-polls until the view meets the condition, for as long as the match moves on."""
        version = None
        response = self.get(f"/matches/{match['id']}")
        while response.status_code == 304 or not condition(ok(response)):
            if response.status_code == 200 and response.json()["version"] != version:
                version, give_up_at = response.json()["version"], time.monotonic() + PATIENCE
            assert time.monotonic() < give_up_at, f"still waiting at {self.view(match)}"
            etag = {"If-None-Match": response.headers["ETag"]}
            response = self.get(f"/matches/{match['id']}", etag, wait=5)
        return response.json()

    @contextmanager
    def socket(self, path):
        url = f"ws://{self.http.base_url.netloc.decode()}/ws/v1{path}"
        with connect(url, additional_headers=self.headers, proxy=None, max_size=None) as connection:
            yield connection


def http_client(base_url, **arguments):
    hooks = {"response": [check_response]}
    arguments.setdefault("verify", TLS)
    return httpx.Client(
        base_url=base_url, event_hooks=hooks, timeout=PATIENCE, trust_env=False, **arguments
    )


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json() if response.content else None


def refusal(response):
    """The status and the code."""
    assert response.status_code >= 400, response.text
    return response.status_code, response.json()["errors"][0]["code"]


def next_push(connection, timeout=PATIENCE):
    message = json.loads(connection.recv(timeout))
    check_shape("Match", message["match"])
    for entry in message["moves"]:
        check_shape("LogEntry", entry)
    return message


def arranged(first_hand, second_hand, top=""):
    """A Cuttle deck that deals these hands, then draws `top`, then the rest in order."""
    chosen = f"{first_hand} {second_hand} {top}".split()
    return chosen + [card for card in DECK if card not in chosen]


def play_out(match, players, seed=0):
    """Random moves to the end. `players` are by seat; returns the last view."""
    rng = Random(seed)
    view = players[0].view(match)
    while view["status"] == "active":
        player = players[view["to_act"][0]]
        view = player.play(match, rng.choice(player.view(match)["legal_moves"])["move"])
    return view


def eventually(find, patience=PATIENCE):
    """The first true answer of `find`."""
    give_up_at = time.monotonic() + patience
    while not (found := find()):
        assert time.monotonic() < give_up_at, "it never happened"
        time.sleep(0.05)
    return found


def close_code(connection):
    """Fails if a message comes instead."""
    with pytest.raises(ConnectionClosed) as closed:
        connection.recv(PATIENCE)
    return closed.value.rcvd.code


def at_once(*calls):
    """Makes the calls from threads that start together, and returns their answers."""
    start = Barrier(len(calls))

    def when_all_are_ready(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(when_all_are_ready, calls))
