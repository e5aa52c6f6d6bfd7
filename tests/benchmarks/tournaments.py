"""A Swiss of 256 in embedded mode, where pairing shares a process and a write lock with moves."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from threading import Event as Flag

from games.tournaments.formats import FORMATS
from games.tournaments.formats.base import Field
from tests.benchmarks.stack import compare, ms, report
from tests.support.clients import eventually, ok
from tests.support.sites import Site
from tests.support.tournaments import Event, match_of

ENTRANTS = 256
ROUNDS = 3


def move_times(players, stop):
    """Of two people outside the tournament, who move every 20 ms."""
    rng, seconds, view = Random(0), [], None
    while not stop.wait(0.02):
        if not (view and view["to_act"]):
            view = players[0].start(players[1])
        player = players[view["to_act"][0]]
        move = rng.choice(player.view(view)["legal_moves"])["move"]
        response = player.send_move(view, move)
        seconds.append(response.elapsed.total_seconds())
        view = ok(response, 201)
    return seconds


def beside_moves(players, work):
    stop = Flag()
    with ThreadPoolExecutor(1) as thread:
        moves = thread.submit(move_times, players, stop)
        try:
            return work(), moves.result
        finally:
            stop.set()


def time_round(event, number, set_off):
    """Seconds until it is paired, and until every match is dealt."""
    started = time.monotonic()
    set_off()
    eventually(lambda: event.view()["round"] == number)
    pairings = eventually(lambda: event.listed("pairings", round=number))
    paired = time.monotonic() - started
    while not event.view(event.players(pairings[-1])[0])["you"]["match_id"]:
        time.sleep(0.25)
    return paired, time.monotonic() - started


def pairing_times():
    """The CPU for each round of one Swiss with random results."""
    swiss, rng, played, seconds = FORMATS["swiss"], Random(0), [], []
    rounds = swiss.rounds_for(ENTRANTS)
    for _ in range(rounds):
        started = time.process_time()
        paired = swiss.new_pairings(Field(size=ENTRANTS, rounds=rounds, pairings=played), rng)
        seconds.append(time.process_time() - started)
        played += [
            each._replace(is_finished=True, winner=rng.choice(each.players)) for each in paired
        ]
    return seconds


def main():
    print(f"A Swiss of {ENTRANTS}, embedded")
    seconds = pairing_times()
    report("Pairing alone: the slowest round", ms([max(seconds)]), f"median {ms(seconds)}", "2 s")
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        # Checking each answer against the schema would take the GIL from the thread that is timed.
        site.anyone.http.event_hooks = {}
        host, *others = (site.anyone.guest() for _ in range(3))
        entrants = [site.anyone.guest() for _ in range(ENTRANTS)]
        event = Event(host, entrants, start=False, format="swiss")
        idle, busy, rng = beside_moves(others, lambda: time.sleep(3))[1](), [], Random(0)

        def resign(pairing):
            ok(rng.choice(event.players(pairing)).act(match_of(pairing), "resign"))

        def run(number, set_off):
            (paired, dealt), moves = beside_moves(
                others, lambda: time_round(event, number, set_off)
            )
            busy.extend(moves())
            report(f"Round {number} is paired", f"{paired:.2f} s", f"dealt in {dealt:.1f} s", "2 s")

        run(1, lambda: ok(event.act("start")))
        for number in range(2, ROUNDS + 1):
            last, *rest = event.pairings("active")
            for pairing in rest:
                resign(pairing)
            eventually(lambda: len(event.pairings("active")) == 1)
            run(number, lambda last=last: resign(last))

        compare("Another's move meanwhile, against one before", busy, idle, "")
        report(
            "The slowest meanwhile", ms([max(busy)]), f"of {len(busy)}; before, {ms([max(idle)])}"
        )
        for what in ("standings", "pairings"):
            answers = [host.get(f"{event.path}/{what}") for _ in range(5)]
            report(f"GET {what}", ms([each.elapsed.total_seconds() for each in answers]))
