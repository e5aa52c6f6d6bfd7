"""What a thinking bot costs everyone else."""

import asyncio
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.benchmarks.load import Dealer, one_by_one
from tests.benchmarks.stack import compare, report
from tests.support.sites import Site

MOVES, ROUNDS, BOT_MATCHES = 150, 3, 8

ADDED_MEMORY = """
import re
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) / 1024
before = peak()
from bots.training.arena import Table, play_deal
for ruleset in ("cuttle", "scuttle"):
    play_deal(Table(ruleset), "expert", "hard", ruleset)
print(peak() - before)
"""
ABORT_ALL = """
from django.db import transaction
from games.services import moderation, revisions
for match_id in {ids!r}:
    with transaction.atomic():
        if not (match := revisions.lock_match(match_id)).has_ended:
            moderation.abort(match)
"""


@contextmanager
def experts_thinking(site, ruleset):
    owner = site.anyone.guest()
    for _ in range(BOT_MATCHES):
        match = owner.create("bot:expert", "bot:expert", ruleset=ruleset)
    owner.wait_until(match, lambda view: view["version"])
    yield
    thinking = owner.all_pages("/matches", status="active")
    assert len(thinking) > 2, "The bots finished before the moves did."
    site.shell(ABORT_ALL.format(ids=[match["id"] for match in thinking]))


def main():
    print("Bots, in embedded mode")
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        dealer = Dealer(site)
        for ruleset in ("cuttle", "scuttle"):
            quiet, beside_bots = [], []
            for _ in range(ROUNDS):
                before, during = dealer.random_moves(MOVES), dealer.random_moves(MOVES)
                quiet += asyncio.run(one_by_one(site.web.port, before))
                with experts_thinking(site, ruleset):
                    beside_bots += asyncio.run(one_by_one(site.web.port, during))
            compare(f"A move while experts play {ruleset}", beside_bots, quiet, "<= 3")
    megabytes = float(subprocess.check_output([sys.executable, "-c", ADDED_MEMORY]))
    report("The bots' peak memory, NumPy included", f"{megabytes:.0f} MB", target="< 100 MB")
