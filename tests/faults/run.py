"""Many matches at once through two web processes, while every part of the stack fails in turn."""

import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from random import Random
from typing import NamedTuple

from tests.faults.contests import Series, Tournaments
from tests.faults.correspondence import Correspondents
from tests.faults.planners import Planners
from tests.faults.tables import SEATINGS, Table
from tests.faults.troubles import TROUBLES
from tests.support.receivers import Hook, Mailbox, PushService
from tests.support.sites import FullStack
from tests.support.stepped_clock import SteppedClock
from tests.support.stores import Postgres


class Report(NamedTuple):
    counts: Counter
    problems: list


class Scene:
    """All that a fault or a table may need."""

    def __init__(self, site, postgres, clock):
        self.site, self.postgres, self.clock = site, postgres, clock
        self.webs = [site.web, site.add_web()]
        self.tables = []
        self.calm = threading.Event()
        """Set once the faults are over: tables finish their matches and start no more."""
        self.report = Report(Counter(), [])


def run(folder, faults, seed, tables, sweep=True, only=None):
    rng = Random(seed)
    troubles = [each for each in TROUBLES if only is None or each.__name__ in only]
    with Postgres() as postgres, Hook() as hook, Mailbox() as mailbox, PushService() as push:
        clock = SteppedClock(folder)
        site = FullStack(
            folder,
            postgres.url,
            beat=sweep,
            command=clock.command,
            EMAIL_URL=mailbox.url,
            **clock.environment,
        )
        site.environment.update(
            CUTTLE_PUBLIC_URL=site.url, CUTTLE_MAIL_DELAY="2", CUTTLE_WEBHOOK_NETWORKS="127.0.0.1"
        )
        scene = Scene(site, postgres, clock)
        with site, ThreadPoolExecutor(tables + 5) as threads:
            scene.tables = [
                Table(scene, SEATINGS[number % len(SEATINGS)], Random(f"{seed} {number}"))
                for number in range(tables)
            ]
            clients = [*scene.tables]
            if sweep:
                clients.append(Correspondents(scene, Random(seed), hook, mailbox))
                clients.append(Planners(scene, Random(seed), push))
                clients.append(Series(scene, Random(seed)))
                clients += [
                    Tournaments(scene, Random(seed), each) for each in ("swiss", "knockout")
                ]
            playing = [threads.submit(client.play_until_calm) for client in clients]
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
