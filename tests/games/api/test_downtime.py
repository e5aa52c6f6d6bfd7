"""Gaps in the heartbeat, steps of the clock, and moves that wait inside the server."""

import uuid

import pytest
from django.utils import timezone

from accounts.models import User
from bots.analysis import claim_overdue_analyses
from cuttle_api.core import clock as request_clock
from games.models import Delivery, Downtime, Match, WebProcess
from games.services.bot_queue import claim_next_bot_turn, count_lost_bot_turns
from games.services.downtime import record_heartbeat
from games.services.moves import play_move
from tests.games.api.test_clocks import DAY, times, under_way
from tests.support.clients import ok, refusal
from tests.support.sweeps import pass_time, sweep
from tests.support.tournaments import Event, match_of

pytestmark = pytest.mark.usefixtures("clock")


def test_downtime_is_credited_once_and_before_any_deadline_is_judged(ada, bob, clock):
    match = under_way(ada, bob, per_move=60)
    pass_time(clock, 20)
    before = ada.view(match)
    clock.shift(3600)

    sweep()
    record_heartbeat(), record_heartbeat()
    sweep()

    view = ada.view(match)
    assert (view["status"], times(view)) == ("active", [40, 60])
    assert view["revision"] > before["revision"]
    assert Downtime.objects.count() == 1


def test_a_clock_that_started_in_the_gap_gets_back_only_its_part(ada, bob, clock):
    record_heartbeat()
    clock.shift(1000)
    match = ada.start(bob, clock={"per_move": 60})
    clock.shift(1000)
    record_heartbeat()
    assert times(ada.view(match)) == [60, 60]


@pytest.mark.parametrize(("gap", "fast_left"), [(5, 55), (6, 60), (30, 60)])
def test_a_brief_gap_is_credited_only_where_it_matters(ada, bob, clock, gap, fast_left):
    fast, slow = (ada.start(bob, clock={"per_move": each}) for each in (60, DAY))
    record_heartbeat()
    clock.shift(gap)
    record_heartbeat()
    assert [times(ada.view(each))[0] for each in (fast, slow)] == [fast_left, DAY - gap]


@pytest.mark.parametrize("step", [-365 * DAY, -3600, -25, 3, 25, 3600, 365 * DAY])
def test_a_step_of_the_clock_costs_nobody(ada, bob, eve, clock, step):
    match, offer = under_way(ada, bob, per_move=60), ada.create("me", "open", clock={"bank": 60})
    ok(eve.put("/me/vacation", days=2))
    pass_time(clock, 20)

    clock.shift(step)
    sweep()
    record_heartbeat(clock_stepped=True), record_heartbeat(clock_stepped=True)
    fresh = under_way(ada, bob, bank=600)
    sweep()

    assert [times(ada.view(each)) for each in (match, fresh)] == [[40, 60], [600, 600]]
    assert ada.view(offer)["status"] == "waiting"
    vacation = ok(eve.get("/me/vacation"))
    assert vacation["until"]
    assert vacation["seconds_left"] == pytest.approx(30 * DAY, abs=60)
    pass_time(clock, 40)
    sweep()
    assert ada.view(match)["result"]["reason"] == "timeout"


def test_a_restart_with_the_clock_set_back_is_noticed_and_stops_no_work(
    anyone, ada, bob, clock, caplog
):
    match, ended = under_way(ada, bob, per_move=60), ada.start(bob)
    ok(ada.act(ended, "resign")), ok(ada.get(f"/matches/{ended['id']}/analysis"), 202)
    ada.create("bot:easy", "me"), claim_next_bot_turn()
    anyone.sign_up(email="new@example.org")
    record_heartbeat()

    clock.shift(-3600)
    record_heartbeat()
    pass_time(clock, 20)

    assert times(ada.view(match)) == [40, 60]
    assert "3600 s behind" in caplog.text
    assert count_lost_bot_turns(woken_before=timezone.now()) == 1
    assert claim_next_bot_turn()
    assert claim_overdue_analyses()
    assert Delivery.objects.get().due_at <= timezone.now()


def test_a_machine_whose_clock_lags_a_little_takes_no_time_from_anyone(ada, bob, clock):
    match = under_way(ada, bob, per_move=60)
    record_heartbeat()
    for _ in range(3):
        for skew in (-10, 10):
            clock.shift(skew)
            record_heartbeat()
    assert times(ada.view(match)) == [60, 60]


def test_a_move_is_judged_and_charged_by_when_it_arrived(ada, bob, clock):
    match = under_way(ada, bob, bank=60)
    clock.shift(55)
    arrived_at = timezone.now()
    clock.shift(9)
    record_heartbeat(WebProcess(id=uuid.uuid4(), served_until=arrived_at))
    record_heartbeat(WebProcess(id=uuid.uuid4(), served_until=timezone.now()))

    sweep()
    ok(bob.act(match, "draw", action="offer"))
    token = request_clock.arrival.set(arrived_at)
    played = play_move(
        match_id=match["id"], player=User.objects.get(username="ada"), notation="draw"
    )
    request_clock.arrival.reset(token)

    assert (played.match.status, times(ada.view(match))) == ("active", [5, 60])


def test_a_web_process_that_has_died_stops_no_clock(ada, bob, clock):
    match = under_way(ada, bob, per_move=60)
    record_heartbeat(WebProcess(id=uuid.uuid4(), served_until=timezone.now()))
    pass_time(clock, 60)
    record_heartbeat(WebProcess(id=uuid.uuid4(), served_until=timezone.now()))
    assert refusal(bob.act(match, "resign")) == (409, "match_not_active")
    assert ada.view(match)["result"]["winners"] == [1]


@pytest.mark.parametrize("step", [3600, 365 * DAY])
def test_a_step_forward_that_is_corrected_leaves_the_clock_as_it_was(ada, bob, clock, step):
    match = under_way(ada, bob, per_move=60)
    pass_time(clock, 20)
    for shift in (step, -step):
        clock.shift(shift)
        record_heartbeat(clock_stepped=True)
        pass_time(clock, 4)
    assert times(ada.view(match)) == [32, 60]


def in_its_grace(ada, bob):
    event = Event(ada, [ada, bob], clock={"per_move": 30})
    return Match.objects.filter(id=match_of(event.pairings()[0])["id"])


def seconds_left(match):
    """Of the grace, and until the deadline."""
    moments = match.values_list("grace_until", "deadline").get()
    return [round((each - timezone.now()).total_seconds()) for each in moments]


@pytest.mark.parametrize(
    ("steps", "clock_stepped"),
    [([20], False), ([3600], False), ([3600], True), ([-3600], True), ([3600, -3600], True)],
)
def test_an_outage_or_a_step_takes_nothing_from_a_grace(ada, bob, clock, steps, clock_stepped):
    match = in_its_grace(ada, bob)
    pass_time(clock, 10)
    for step in steps:
        clock.shift(step)
        record_heartbeat(clock_stepped=clock_stepped)
    assert seconds_left(match) == [50, 80]


@pytest.mark.parametrize("step", [-3600, 3600])
def test_nor_from_one_that_began_before_the_step_was_noticed(ada, bob, clock, step):
    record_heartbeat()
    clock.shift(step)
    match = in_its_grace(ada, bob)
    record_heartbeat(clock_stepped=True)
    assert seconds_left(match) == [60, 90]
