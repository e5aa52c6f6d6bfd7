"""Whether a download of the public records takes memory, also while its reader stalls."""

import tempfile
import time
from itertools import islice
from pathlib import Path

import httpx
import psutil

from tests.benchmarks.stack import report
from tests.support.clients import play_out
from tests.support.sites import Site

RECORDS, STRETCHES, STALL_SECONDS = 15_000, 5, 5
COPY = """
import copy, uuid
from django.db import transaction
template = Match.objects.get(id={id!r})
parts = {{Seat: template.seat_list, Move: list(template.moves.all())}}
for _ in range({count}):
    match = copy.copy(template)
    match.id = uuid.uuid4()
    with transaction.atomic():
        Match.objects.bulk_create([match])
        for model, rows in parts.items():
            rows = [copy.copy(row) for row in rows]
            for row in rows:
                row.id, row.match = None, match
            model.objects.bulk_create(rows)
"""


def main():
    print(f"Downloading {RECORDS:,} public records, embedded")
    with tempfile.TemporaryDirectory() as folder, Site(Path(folder)) as site:
        players = [site.anyone.guest() for _ in range(2)]
        match = play_out(players[0].start(players[1], visibility="public"), players)
        site.shell(COPY.format(id=match["id"], count=RECORDS - 1))
        process, megabytes = psutil.Process(site.web.popen.pid), []
        # The tests' own client reads each answer whole, to check it.
        with httpx.stream("GET", f"{site.url}/api/v1/records", trust_env=False) as response:
            lines, size = response.iter_lines(), 0
            for _ in range(STRETCHES):
                size += sum(map(len, islice(lines, RECORDS // STRETCHES)))
                time.sleep(STALL_SECONDS)
                megabytes.append(process.memory_info().rss / 2**20)
    growth, steps = megabytes[-1] - megabytes[0], ", ".join(f"{each:.1f}" for each in megabytes)
    report(f"Memory over {size / 2**20:.0f} MB, once warm", f"{growth:+.1f} MB", steps, "flat")
