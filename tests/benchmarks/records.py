"""Whether a download of the public records takes memory as it goes, also for a reader who stalls."""

import tempfile
import time
from itertools import islice
from pathlib import Path

import psutil

from tests.benchmarks.stack import report
from tests.support.clients import play_out
from tests.support.sites import Site

RECORDS, WARM_UP, STALL_SECONDS = 3000, 300, 10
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
        with site.anyone.http.stream("GET", "/api/v1/records") as response:
            lines = response.iter_lines()
            size = sum(map(len, islice(lines, WARM_UP)))
            megabytes.append(process.memory_info().rss / 2**20)
            time.sleep(STALL_SECONDS)
            megabytes.append(process.memory_info().rss / 2**20)
            started = time.monotonic()
            size += sum(map(len, lines))
            speed = (RECORDS - WARM_UP) / (time.monotonic() - started)
            megabytes.append(process.memory_info().rss / 2**20)
    first, stalled, last = megabytes
    report(f"Memory while its reader stalls for {STALL_SECONDS} s", f"{stalled - first:+.1f} MB")
    report(f"Memory over {size / 2**20:.0f} MB of records", f"{last - first:+.1f} MB", "", "flat")
    report(f"Records of {match['version']} moves", f"{speed:.0f} a second")
