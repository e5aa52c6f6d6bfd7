"""What the worst decks that a user may make cost the embedded server, in bytes and CPU time."""

import time
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest import mock

import psutil

from bots.strategies import STRATEGIES, Turn
from bots.turns import THINKING_SECONDS
from games.own_decks.checking import check_deck
from games.rules.catalogue import CURRENT
from tests.support.clients import ok
from tests.support.sites import Site
from tests.support.worst_decks import WORST_DECKS, busiest_move

MOVES = 250


def play(server, players, deck_id):
    """The largest and slowest answers of one match."""
    host, rng = players[0], Random(0)
    view = host.start(*players[1:], ruleset="scuttle", options={"deck": deck_id})
    path, worst = f"/matches/{view['id']}", Counter()
    spent = sum(server.cpu_times()[:2])

    def note(name, response):
        nonlocal worst, spent
        before, spent = spent, sum(server.cpu_times()[:2])
        costs = {f"{name} KB": len(response.content) / 1000, f"{name} ms": (spent - before) * 1000}
        worst |= Counter(costs)
        return response.json()

    while view["status"] == "active" and view["version"] < MOVES:
        player = players[view["to_act"][0]]
        moves = view["legal_moves"] or note("view", player.get(path))["legal_moves"]
        view = note("move", player.send_move(view, busiest_move(moves, rng)))
    for player in players:
        player.act(view, "resign")
    url = f"/api/v1{path}/moves"
    while url:
        url = note("log page", host.http.get(url, headers=host.headers))["next"]
    note("past state", host.get(f"{path}/states/{view['version'] - 1}"))
    note("record", host.get(f"{path}/record"))
    return worst


@mock.patch("time.monotonic", time.process_time)
def slowest_thought(definition, seat_count):
    """The expert's, in ms, where the busiest moves lead to the most choices."""
    ruleset, rng = CURRENT["scuttle"], Random(0)
    rules = ruleset.rules(ruleset.complete_options({}), seat_count, definition)
    states = [rules.start("worst")]
    while len(states) < MOVES and (moves := rules.legal_moves(states[-1])):
        chosen = busiest_move([{"move": each, "kind": each.kind} for each in moves], rng)
        states.append(rules.apply(states[-1], chosen)[0])
    widest = max(states, key=lambda state: len(rules.legal_moves(state)))
    slowest = 0
    for state in [widest, states[len(states) // 2]]:
        started = time.monotonic()
        turn = vars(Turn.at(rules, state, rng)) | {"deadline": started + THINKING_SECONDS}
        STRATEGIES["expert"](Turn(**turn))
        slowest = max(slowest, time.monotonic() - started)
    return slowest * 1000


def main():
    print(f"Users' decks: the worst of a match's first {MOVES} moves")
    with TemporaryDirectory() as folder, Site(Path(folder), migrated=False) as site:
        site.anyone.http.event_hooks = {}
        server = psutil.Process(site.web.popen.pid)
        players = [site.anyone.sign_up() for _ in range(5)]
        for name, (seats, written) in WORST_DECKS.items():
            deck_id = ok(players[0].post("/decks", definition=written), 201)["id"]
            worst = play(server, players[:seats], deck_id)
            worst["expert ms"] = slowest_thought(check_deck(definition=written).definition, seats)
            print(f"  {name}: {'; '.join(f'{worst[each]:,.0f} {each}' for each in sorted(worst))}")
