from datetime import datetime, timedelta

import pytest
from django.core.management import call_command
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from tests.games.api.conftest import DECK
from tests.support.clients import RATED, ok, refusal
from tests.support.sweeps import pass_time, sweep

DAY = 24 * 3600

pytestmark = pytest.mark.usefixtures("clock")


def times(view):
    return [seat["time_left"] for seat in view["seats"]]


def under_way(ada, bob, **clock):
    match = ada.start(bob, clock=clock, deck=DECK)
    ada.play(match, "draw")
    bob.play(match, "draw")
    return match


@pytest.mark.parametrize(
    "impossible",
    [
        {"per_move": 4},
        {"per_move": 14 * DAY + 1},
        {"per_move": "60"},
        {"per_move": 60, "bank": 60},
        {"increment": 5},
        {"bank": 60, "increment": -1},
        {"seconds": 60},
        60,
    ],
)
def test_an_impossible_clock_is_refused(ada, impossible):
    response = ada.post("/matches", seats=["me", "open"], clock=impossible)
    assert (response.status_code, response.json()["errors"][0]["attr"][:5]) == (400, "clock")


def test_each_decision_has_its_own_time_and_a_counter_is_one(ada, bob, clock):
    match = under_way(ada, bob, per_move=60)
    clock.shift(50)
    assert times(ada.view(match)) == [10, 60]
    ada.play(match, "oneoff 4C")
    clock.shift(20)

    view = ada.view(match)

    assert times(view) == [60, 40]
    assert (datetime.fromisoformat(view["deadline"]) - timezone.now()).total_seconds() == 40


def test_a_bank_gains_its_increment_for_a_move_and_not_for_an_offer(ada, bob, clock):
    match = ada.start(bob, clock={"bank": 100, "increment": 5})
    clock.shift(30)
    offered = ok(ada.act(match, "draw", action="offer"))
    assert (times(offered), offered["deadline"]) == ([70, 100], match["deadline"])
    assert times(ada.play(match, "draw")) == [75, 100]


def test_the_sweep_makes_the_late_player_lose_once(ada, bob, clock):
    match = under_way(ada, bob, per_move=60)
    pass_time(clock, 59)
    sweep()
    assert ada.view(match)["status"] == "active"
    pass_time(clock, 1)
    sweep(), sweep()

    view = ada.view(match)
    assert (view["result"]["winners"], view["result"]["reason"]) == ([1], "timeout")
    assert (view["deadline"], times(view)) == (None, [0, 60])
    assert [entry["kind"] for entry in ada.log(match)] == ["move", "move", "timeout"]
    assert ada.feed()[-2:] == ["deadline_near", "match_ended"]
    call_command("verify")


def test_a_late_move_loses_before_any_sweep_and_an_earlier_one_can_still_be_retried(
    ada, bob, clock
):
    match = under_way(ada, bob, per_move=60)
    clock.shift(61)
    assert refusal(ada.send_move(match, "draw", version=2)) == (409, "match_not_active")
    assert ok(ada.send_move(match, "draw", version=0))["result"]["reason"] == "timeout"


def test_whoever_never_moved_aborts_a_casual_match_and_loses_a_rated_one(ada, bob, clock):
    casual = ada.start(bob, clock={"per_move": 7 * DAY})
    rated = ada.start(bob, clock={"per_move": 7 * DAY}, rated=True, seating="random")
    ada.play(casual, "draw")
    pass_time(clock, DAY + 1)
    sweep()
    assert bob.view(casual)["status"] == "active"

    pass_time(clock, 6 * DAY)
    sweep()

    aborted = bob.view(casual)
    assert [aborted[key] for key in ("status", "result", "abort_reason")] == [
        "aborted",
        None,
        "no_first_move",
    ]
    assert ada.view(rated)["result"]["winners"] == [1]
    call_command("verify")


def test_at_a_larger_table_play_goes_on_without_the_late_side(ada, bob, eve, clock):
    match = ada.start(bob, eve, ruleset="scuttle", clock={"per_move": 60})
    for player in (ada, bob, eve):
        player.play(match, "draw")
    pass_time(clock, 100)
    sweep()
    view = eve.view(match)
    assert (view["status"], view["to_act"], times(view)) == ("active", [1], [0, 60, 60])


def test_a_built_in_bot_has_no_clock(ada, clock):
    match = ada.create("bot:easy", "me", clock={"per_move": 5})
    pass_time(clock, 100)
    sweep()
    view = ada.view(match)
    assert (view["status"], view["deadline"], times(view)) == ("active", None, [None, 5])


def test_a_gift_adds_to_a_rivals_clock_and_spoils_no_move(ada, bob):
    match = ada.start(bob, clock={"per_move": 60})
    assert times(ok(bob.act(match, "time", seconds=30))) == [90, 60]
    assert times(ok(ada.act(match, "time", seconds=10))) == [90, 70]
    assert refusal(ada.act(match, "time", seconds=10, seat=0)) == (400, "invalid")
    assert times(ok(ada.send_move(match, "draw", version=0), 201)) == [60, 70]
    assert ada.log(match)[0]["details"] == {"seat": 0, "seconds": 30}
    assert refusal(ada.act(ada.start(bob), "time", seconds=10)) == (409, "no_clock")
    call_command("verify")


def test_a_vacation_pauses_slow_clocks_in_plain_sight_and_they_resume_as_they_were(ada, bob, clock):
    slow, fast = (under_way(ada, bob, per_move=seconds) for seconds in (DAY, 3600))
    pass_time(clock, 600)
    until = ok(ada.put("/me/vacation"))["until"]
    pass_time(clock, 5 * DAY)
    sweep()

    paused = bob.view(slow)
    assert (paused["deadline"], paused["seats"][0]["vacation_until"]) == (None, until)
    assert ok(bob.get("/users/ada"))["vacation_until"] == until
    assert bob.view(fast)["result"]["reason"] == "timeout"
    ok(ada.delete("/me/vacation"), 204)
    clock.shift(1)
    assert times(bob.view(slow)) == [DAY - 601, DAY]
    assert ok(ada.get("/me/vacation"))["seconds_left"] == 25 * DAY


def test_a_turn_that_comes_during_a_vacation_waits_until_the_allowance_is_spent(ada, bob, clock):
    ok(bob.put("/me/vacation"))
    match = ada.start(bob, clock={"bank": DAY})
    assert ada.play(match, "draw")["deadline"] is None

    pass_time(clock, 30 * DAY)
    sweep()

    assert ada.view(match)["deadline"] is not None
    assert refusal(bob.put("/me/vacation")) == (409, "no_vacation_left")
    clock.shift(365 * DAY)
    assert ok(bob.put("/me/vacation", days=2))["seconds_left"] == 30 * DAY


def test_a_vacation_does_not_save_a_player_who_is_already_late(ada, bob, clock):
    match = under_way(ada, bob, per_move=DAY)
    pass_time(clock, DAY + 1)
    ok(ada.put("/me/vacation"))
    sweep()
    assert ada.view(match)["result"]["reason"] == "timeout"


def test_the_inbox_puts_the_nearest_deadline_first_in_a_fixed_number_of_queries(ada, bob):
    def inbox(**query):
        return [each["id"] for each in ada.all_pages("/matches", my_turn="true", **query)]

    clocks = [None, {"per_move": 900}, {"bank": 60}, {"per_move": 300}]
    made = [ada.start(bob, clock=each)["id"] for each in clocks]
    with CaptureQueriesContext(connection) as queries:
        assert inbox() == [made[2], made[3], made[1], made[0]]
    assert len(queries) == 3
    assert inbox(limit=1) == inbox()


def test_a_rated_match_with_no_clock_is_lost_after_a_warning_and_14_silent_days(ada, bob, clock):
    match, casual = ada.start(bob, **RATED), ada.start(bob)
    first, second = (ada, bob) if match["you"] == 0 else (bob, ada)
    pass_time(clock, 10 * DAY)
    moved = first.play(match, "draw")
    assert (moved["clock"], times(moved)) == (None, [None, 14 * DAY])
    assert datetime.fromisoformat(moved["deadline"]) - timezone.now() == timedelta(days=14)

    pass_time(clock, 13 * DAY)
    ok(second.put("/me/vacation"))
    pass_time(clock, 5 * DAY)
    ok(second.delete("/me/vacation"), 204)
    pass_time(clock, DAY - 1)
    sweep()
    assert (second.feed()[-1], first.view(match)["status"]) == ("deadline_near", "active")
    pass_time(clock, 1)
    sweep()

    assert (first.view(match)["result"]["reason"], first.view(match)["result"]["winners"]) == (
        "timeout",
        [0],
    )
    assert (ada.view(casual)["status"], ada.view(casual)["deadline"]) == ("active", None)
