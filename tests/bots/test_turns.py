from datetime import timedelta
from types import SimpleNamespace

import pytest
from django.utils import timezone

from bots import turns
from bots.strategies import STRATEGIES
from bots.turns import take_turn
from games.rules.values import Move
from games.services.bot_queue import claim_next_bot_turn, count_lost_bot_turns
from tests.games.rules.playing import rules_of
from tests.games.rules.scuttle.game import HIGH_SEAS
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
    given = []
    monkeypatch.setitem(STRATEGIES, "easy", lambda turn: given.append(turn) or Move("draw"))
    match = ada.create("bot:easy", "me", deck=arranged("AC 2C 3C 4C 5C 6C", "KS QS JS TS 9S"))

    take_turn(match["id"], 0)

    hands = [player["hand"] for player in given[0].view["players"]]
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


def test_the_sweep_counts_only_turns_that_have_waited_and_each_once(ada):
    ada.create("me", "bot:easy"), ada.create("bot:easy", "me")
    now = timezone.now()
    moments = [now - timedelta(minutes=1), now, now]
    assert [count_lost_bot_turns(woken_before=moment) for moment in moments] == [0, 1, 0]


def test_one_users_many_turns_do_not_hold_up_anothers_one(clock, ada, bob):
    flood = [ada.create("bot:expert", "bot:expert")["id"] for _ in range(20)]
    clock.shift(10)
    single = bob.create("bot:easy", "me")["id"]

    claimed = [str(claim_next_bot_turn()[0]) for _ in range(21)]

    assert (claimed[0], set(claimed[1:]), claim_next_bot_turn()) == (single, set(flood), None)
    clock.shift(5)
    assert claim_next_bot_turn(), "A claim lapses, in case its worker has died."


def test_a_turn_that_someone_waits_for_goes_before_matches_between_bots(clock, anyone, ada):
    shows = [each.create("bot:expert", "bot:expert")["id"] for each in (ada, ada, anyone.guest())]
    clock.shift(30)
    own = ada.create("bot:easy", "me")["id"]
    assert str(claim_next_bot_turn()[0]) == own
    clock.shift(120)
    ok(ada.post(f"/matches/{own}/resign"))
    ada.create("bot:easy", "me")
    assert str(claim_next_bot_turn()[0]) in shows, "They give way for two minutes, not for ever."


def one_off_against(ada, level, can_answer):
    hand = "2D 2H 5D 6D 7D" if can_answer else "3D 4D 5D 6D 7D"
    match = ada.create("me", f"bot:{level}", deck=arranged("AC 3C 4C 5C 6C 7C", hand))
    return ada.play(match, "oneoff 4C")


def treasure_against(ada, level, can_answer):
    cards = list(rules_of("scuttle", 2, HIGH_SEAS).cards)
    cards.sort(key=lambda card: card.startswith("parley"))
    cards.insert(4, cards.pop(cards.index("parley-1" if can_answer else "chest-1")))
    terms = {"ruleset": "scuttle", "options": {"deck": "high-seas"}, "deck": cards}
    return ada.play(ada.create("me", f"bot:{level}", **terms), "treasure dagger-1")


@pytest.mark.parametrize("level", ["random", "hard", "expert"])
@pytest.mark.parametrize("ask", [one_off_against, treasure_against])
def test_a_bot_answers_at_the_same_moment_whatever_it_holds(ada, monkeypatch, level, ask):
    clock = SimpleNamespace(now=0.0)
    clock.monotonic = lambda: clock.now
    clock.sleep = lambda seconds: setattr(clock, "now", clock.now + seconds)
    monkeypatch.setattr(turns, "time", clock)

    def slower_with_a_choice(turn):
        clock.sleep(0.01 * len(turn.legal_moves))
        return turn.legal_moves[-1]

    monkeypatch.setitem(STRATEGIES, level, slower_with_a_choice)
    answered_at = []
    for can_answer in (True, False):
        match = ask(ada, level, can_answer)
        clock.now = 0.0
        take_turn(match["id"], 1)
        answered_at.append(clock.now)
    assert answered_at[0] == pytest.approx(answered_at[1])


def test_a_bot_that_runs_out_of_time_still_moves_and_says_so(ada, monkeypatch, caplog):
    monkeypatch.setattr(turns, "THINKING_SECONDS", 0)
    match = ada.create("bot:expert", "me")
    take_turn(match["id"], 0)
    assert (len(ada.log(match)), "ran out of time" in caplog.text) == (1, True)


def test_a_worker_plays_a_match_between_bots_to_its_end(site):
    ada = site.anyone.guest()
    match = ada.create("bot:easy", "bot:random")
    last = ada.wait_until(match, lambda view: view["status"] == "finished")
    assert last["you"] is None
    assert site.cuttle("verify", match["id"]).stdout == "Verified 1 match.\n"
