"""Moves a second against the first release, which is taken from git and run in turn with this."""

import asyncio
import subprocess
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from tests.benchmarks.load import Dealer, calls_a_second
from tests.benchmarks.moves import LANES, MOVES_A_LANE, ROUNDS
from tests.benchmarks.stack import ROOT, report
from tests.support.sites import FullStack, Site
from tests.support.stores import Postgres

RELEASE = "23c95e7"


def measure(name, start_site):
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in range(3)]
        *data, release = folders
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", release], input=archive, check=True)
        sites = [
            stack.enter_context(start_site(folder, migrated=False, PYTHONPATH=str(source)))
            for folder, source in zip(data, (ROOT, release), strict=True)
        ]
        for site in sites:
            # The release's answers lack fields that today's schema requires.
            site.anyone.http.event_hooks = {}
        dealers, rounds = [Dealer(site) for site in sites], []
        for _ in range(ROUNDS + 1):
            lanes = [[each.random_moves(MOVES_A_LANE) for _ in range(LANES)] for each in dealers]
            pairs = zip(sites, lanes, strict=True)
            rounds.append([asyncio.run(calls_a_second([s.web.port], own)) for s, own in pairs])
    now, then = (median(column) for column in zip(*rounds[1:], strict=True))
    report(name, f"{now / then:.2f}", f"{now:.0f} against {then:.0f} a second", ">= 1.25")


def main():
    print(f"Moves a second, with one web process, against commit {RELEASE}")
    measure("Embedded", Site)
    with Postgres() as postgres:
        measure("The full stack", lambda folder, **more: FullStack(folder, postgres.url, **more))
