"""Many matches at once through two web processes, while every part of the stack fails in turn."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple

from tests.faults.tables import SEATINGS, Table
from tests.faults.troubles import TROUBLES
from tests.support.sites import FullStack
from tests.support.stores import Postgres


class Report(NamedTuple):
    counts: Counter
    problems: list


class Scene:
    """All that a fault or a table may need."""

    def __init__(self, site, postgres):
        self.site, self.postgres = site, postgres
        self.webs = [site.web, site.add_web()]
        self.tables = []
        self.calm = threading.Event()
        """Set once the faults are over: tables finish their matches and start no more."""
        self.report = Report(Counter(), [])


def run(folder, faults, seed, tables, sweep=True, only=None):
    rng = Random(seed)
    troubles = [each for each in TROUBLES if only is None or each.__name__ in only]
    with Postgres() as postgres:
        scene = Scene(FullStack(folder, postgres.url, beat=sweep), postgres)
        with scene.site, ThreadPoolExecutor(tables) as threads:
            scene.tables = [
                Table(scene, SEATINGS[number % len(SEATINGS)], Random(f"{seed} {number}"))
                for number in range(tables)
            ]
            playing = [threads.submit(table.play_until_calm) for table in scene.tables]
            try:
                for number in range(faults):
                    if number % len(troubles) == 0:
                        rng.shuffle(troubles)
                    time.sleep(rng.uniform(0.3, 1.5))
                    trouble = troubles[number % len(troubles)]
                    trouble(scene, rng)
                    scene.report.counts[f"fault: {trouble.__name__}"] += 1
            finally:
                scene.calm.set()
            for each in playing:
                each.result()
            verified = scene.site.cuttle("verify")
            if verified.returncode:
                scene.report.problems.append(verified.stdout + verified.stderr)
    return scene.report
