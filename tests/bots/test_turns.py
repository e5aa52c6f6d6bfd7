from datetime import timedelta

import pytest
from django.utils import timezone

from bots.strategies import STRATEGIES
from bots.turns import take_turn
from games.rules.values import Move
from games.services.wakeups import claim_overdue_bot_turns
from tests.support.clients import arranged, ok


def test_a_task_that_runs_twice_plays_once(ada):
    match = ada.create("bot:easy", "bot:easy")
    take_turn(match["id"], 0)
    take_turn(match["id"], 0)
    assert len(ada.log(match)) == 1


def test_a_bot_never_moves_for_a_person(ada):
    match = ada.create("me", "bot:easy")
    take_turn(match["id"], 0)
    assert ada.log(match) == []


def test_a_bot_is_given_what_a_person_in_its_seat_would_see(ada, monkeypatch):
    turns = []
    monkeypatch.setitem(STRATEGIES, "easy", lambda turn: turns.append(turn) or Move("draw"))
    match = ada.create("bot:easy", "me", deck=arranged("AC 2C 3C 4C 5C 6C", "KS QS JS TS 9S"))

    take_turn(match["id"], 0)

    hands = [player["hand"] for player in turns[0].view["players"]]
    assert hands == [["AC", "2C", "3C", "4C", "5C", "6C"], None]


def test_a_bot_declines_a_draw(ada):
    match = ada.create("me", "bot:easy")
    ok(ada.act(match, "draw", action="offer"))
    take_turn(match["id"], 1)
    assert [entry["kind"] for entry in ada.log(match)] == ["draw_offer", "draw_decline"]


def test_a_match_that_ends_while_the_bot_thinks_is_left_alone(ada, monkeypatch):
    match = ada.create("bot:easy", "me")
    monkeypatch.setitem(STRATEGIES, "easy", lambda turn: ada.act(match, "resign") and Move("draw"))
    take_turn(match["id"], 0)
    assert [entry["kind"] for entry in ada.log(match)] == ["resign"]


@pytest.mark.parametrize("broken", [lambda turn: 1 / 0, lambda turn: Move("pass")])
def test_a_broken_strategy_is_logged_and_strands_no_match(ada, monkeypatch, caplog, broken):
    monkeypatch.setitem(STRATEGIES, "easy", broken)
    match = ada.create("bot:easy", "me")
    take_turn(match["id"], 0)
    assert len(ada.log(match)) == 1
    assert "A bot failed" in caplog.text


def test_the_sweep_claims_only_turns_that_have_waited_and_each_once(ada):
    ada.create("me", "bot:easy")
    owed = ada.create("bot:easy", "me")
    now = timezone.now()

    assert claim_overdue_bot_turns(woken_before=now - timedelta(minutes=1)) == []
    [(match_id, version)] = claim_overdue_bot_turns(woken_before=now)
    assert (str(match_id), version) == (owed["id"], 0)
    assert claim_overdue_bot_turns(woken_before=now) == []


def test_a_worker_plays_a_match_between_bots_to_its_end(site):
    ada = site.anyone.guest()
    match = ada.create("bot:easy", "bot:random")
    last = ada.wait_until(match, lambda view: view["status"] == "finished")
    assert last["you"] is None
    assert site.cuttle("verify", match["id"]).stdout == "Verified 1 match.\n"
