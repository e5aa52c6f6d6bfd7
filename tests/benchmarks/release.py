"""Moves a second against the first release, which is taken from git and run in turn with this."""

import asyncio
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median

from tests.benchmarks.load import Dealer, calls_a_second
from tests.benchmarks.moves import LANES, MOVES_A_LANE, ROUNDS
from tests.benchmarks.stack import ROOT, report
from tests.support.sites import CUTTLE, FullStack, Site
from tests.support.stores import Postgres

RELEASE = "23c95e7"


def install_release(folder):
    """With the dependencies that it locked. Returns its command."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    python = folder / ".venv/bin/python"
    subprocess.run([sys.executable, "-m", "venv", folder / ".venv"], check=True)
    install = [python, "-m", "pip", "install", "--quiet", "-c", "constraints.txt", "."]
    subprocess.run(install, cwd=folder, check=True)
    return [str(python), "-m", "cuttle_api"]


def measure(name, start_site, commands):
    with ExitStack() as stack:
        folders = [Path(stack.enter_context(tempfile.TemporaryDirectory())) for _ in commands]
        sites = [
            stack.enter_context(start_site(folder, migrated=False, command=command))
            for folder, command in zip(folders, commands, strict=True)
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
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        commands = [CUTTLE, install_release(Path(folder))]
        measure("Embedded", Site, commands)
        measure("The full stack", partial(FullStack, postgres_url=postgres.url), commands)
