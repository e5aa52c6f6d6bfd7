"""Five-second clocks at a real server."""

import signal
import time
from datetime import UTC, datetime
from functools import partial

from tests.support.clients import at_once


def test_a_move_that_races_its_deadline_lands_or_loses_and_never_both(site):
    def race(delay):
        ada, bob = site.anyone.guest(), site.anyone.guest()
        match = ada.start(bob, clock={"per_move": 5})
        time.sleep(max(0, ada.view(match)["seats"][0]["time_left"] + delay))
        sent_at = datetime.now(UTC)
        landed = ada.send_move(match, "draw", version=0).is_success
        was_late = sent_at > datetime.fromisoformat(match["deadline"])
        return landed, [entry["kind"] for entry in ada.log(match)], was_late

    outcomes = at_once(*(partial(race, delay) for delay in (-3, -0.03, -0.01, 0, 0.01, 1)))

    assert all(each[:2] in [(True, ["move"]), (False, ["abort"])] for each in outcomes)
    assert {landed for landed, _, was_late in outcomes if was_late} == {False}


def test_a_server_that_was_down_gives_the_time_back_and_then_judges(own_site):
    an_hour_ago = """
from datetime import timedelta
from django.db.models import F
hour = timedelta(hours=1)
Heartbeat.objects.update(at=F("at") - hour)
Match.objects.update(deadline=F("deadline") - hour, clock_started_at=F("clock_started_at") - hour)
"""
    with own_site() as site:
        ada = site.anyone.guest()
        slow = ada.create("me", "bot:easy", clock={"per_move": 600})
        fast = ada.create("me", "bot:easy", clock={"per_move": 5})
        site.web.stop(signal.SIGKILL)
        site.shell(an_hour_ago)
        site.web.start()

        assert ada.wait_until(fast, lambda view: view["ended_at"])["status"] == "aborted"
        assert 500 < ada.view(slow)["seats"][0]["time_left"] <= 600
