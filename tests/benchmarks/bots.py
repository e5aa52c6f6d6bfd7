"""What a thinking bot costs everyone else."""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.load import Dealer, one_by_one
from tests.benchmarks.stack import compare, report
from tests.support.sites import Site

MOVES, ROUNDS, BOT_MATCHES = 100, 3, 12

ADDED_MEMORY = """
import psutil
before = psutil.Process().memory_info().rss
from bots.training.arena import Table, play_deal
for ruleset in ("cuttle", "scuttle") * 3:
    play_deal(Table(ruleset), "expert", "expert", ruleset)
print((psutil.Process().memory_info().rss - before) / 2**20)
"""


def main():
    print("Bots")
    quiet, beside_bots = [], []
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        dealer, owner = Dealer(site), site.anyone.guest()
        for _ in range(ROUNDS):
            before, during = dealer.random_moves(MOVES), dealer.random_moves(MOVES)
            quiet += asyncio.run(one_by_one(site.web.port, before))
            for _ in range(BOT_MATCHES):
                owner.create("bot:expert", "bot:expert")
            beside_bots += asyncio.run(one_by_one(site.web.port, during))
            thinking = owner.all_pages("/matches", status="active")
            assert thinking, "The bots finished before the moves did."
            for match in thinking:
                owner.wait_until(match, lambda view: view["result"], patience=300)
    compare("Embedded, a move while experts think, against none", beside_bots, quiet, "<= 3")
    megabytes = float(subprocess.check_output([sys.executable, "-c", ADDED_MEMORY]))
    report("Memory that the bots add, NumPy included", f"{megabytes:.0f} MB", target="< 100 MB")
