import pytest

from games.orders.services import carry_out_order
from games.rules.records import replay_record
from games.rules.scuttle.rules import ScuttleRules
from games.rules.values import Move
from tests.games.rules.cuttle.game import Game
from tests.support.clients import arranged, ok, refusal
from tests.support.sweeps import pass_time, sweep

WITHOUT_A_TWO = arranged("AC 4C 5C TC KC TH", "3D 6D 9D JD QD")


def last_move(ada, match):
    carry_out_order(match["id"])
    return ada.log(match)[-1]["move"]


@pytest.mark.parametrize(
    ("orders", "holds_a_two", "resolves"),
    [
        ({}, False, False),
        ({"resolve_always": True}, True, True),
        ({"resolve_ranks": ["5", "7"]}, True, True),
        ({"resolve_ranks": ["A"]}, False, False),
        ({"resolve_without_two": True}, False, True),
        ({"resolve_without_two": True}, True, False),
        ({"play_only_move": True}, False, False),
    ],
)
def test_a_one_off_resolves_as_ordered(ada, bob, match, orders, holds_a_two, resolves):
    ok(bob.put("/me/orders", orders=orders))
    match = match if holds_a_two else ada.start(bob, deck=WITHOUT_A_TWO)
    ada.play(match, "oneoff 5C")
    assert (last_move(ada, match) == "resolve") == resolves


@pytest.mark.parametrize(
    ("diagram", "move"),
    [
        ("0 royals QC \n 1> hand 2D \n phase counter \n pending AC", "resolve"),
        ("0 \n 1> \n phase counter \n pending AC", "resolve"),
        ("0 points 2C \n 1> hand 5D \n scrap 2D 2H 2S \n phase counter \n pending AC", "resolve"),
        ("0 hand 2C \n 1> hand 5D \n scrap 2D 2H 2S \n phase counter \n pending AC", "None"),
        ("0 \n 1> hand 5D 6D \n phase four \n pending 4C", "discard 5D 6D"),
        ("0> \n 1", "draw"),
        ("0> hand JC \n 1", "None"),
    ],
)
def test_an_only_move_is_played_when_the_public_cards_show_it(diagram, move):
    game = Game(diagram)
    assert len(game.legal()) == 1
    assert str(game.rules.automatic_move(game.state, {"play_only_move": True})) == move


def test_a_matchs_own_orders_replace_the_defaults_and_apply_at_once(ada, bob, match):
    path = f"/matches/{match['id']}/orders"
    ok(bob.put(path, orders={}))
    ok(bob.put("/me/orders", orders={"resolve_always": True}))
    ada.play(match, "oneoff 5C")
    assert last_move(ada, match) == "oneoff 5C"

    ok(bob.delete(path), 204)

    assert ok(bob.get(path)) == {"orders": {"resolve_always": True}, "from_defaults": True}
    assert last_move(ada, match) == "resolve"


def test_orders_are_private(ada, bob, match):
    ok(bob.put(f"/matches/{match['id']}/orders", orders={"resolve_always": True}))
    assert ada.view(match) == match
    assert ok(ada.get(f"/matches/{match['id']}/orders"))["orders"] == {}
    ada.play(match, "oneoff 5C")
    last_move(ada, match)
    assert "order" not in str(ada.log(match))


def test_an_order_whose_task_was_lost_is_carried_out_and_costs_no_time(clock, ada, bob):
    match = ada.start(bob, deck=WITHOUT_A_TWO, clock={"per_move": 5})
    ok(bob.put("/me/orders", orders={"resolve_always": True}))
    ada.play(match, "oneoff 5C")
    pass_time(clock, 60)
    sweep()
    assert (ada.log(match)[-1]["move"], ada.view(match)["status"]) == ("resolve", "active")


@pytest.mark.parametrize("orders", [{"win": True}, {"resolve_always": 1}, {"resolve_ranks": ["K"]}])
def test_an_unknown_order_is_refused(ada, orders):
    assert refusal(ada.put("/me/orders", orders=orders)) == (400, "invalid")


def test_a_worker_carries_out_an_order(site):
    ada, bob = site.anyone.guest(), site.anyone.guest()
    ok(bob.put("/me/orders", orders={"resolve_without_two": True}))
    match = ada.start(bob, deck=WITHOUT_A_TWO)
    ada.play(match, "oneoff 5C")
    assert ada.wait_until(match, lambda view: view["version"] == 2)["state"]["phase"] == "main"


def test_waiting_for_a_worker_takes_nothing_from_a_bank(clock, ada, bob):
    match = ada.start(bob, deck=WITHOUT_A_TWO, clock={"bank": 300})
    ok(bob.put("/me/orders", orders={"resolve_always": True}))
    ada.play(match, "oneoff 5C")
    pass_time(clock, 600)
    sweep()
    assert bob.view(match)["seats"][1]["time_left"] == 300


def test_an_order_given_after_the_deadline_saves_nobody(clock, ada, bob):
    match = ada.start(bob, deck=WITHOUT_A_TWO, clock={"per_move": 5})
    ada.play(match, "oneoff 5C")
    pass_time(clock, 6)
    ok(bob.put("/me/orders", orders={"resolve_always": True}))
    sweep()
    assert ada.view(match)["status"] == "aborted"


def test_an_orders_move_leaves_a_draw_offer_open_and_the_record_replays(ada, bob, match):
    ok(bob.put("/me/orders", orders={"resolve_always": True}))
    ok(ada.act(match, "draw", action="offer"))
    ada.play(match, "oneoff 5C")
    carry_out_order(match["id"])

    assert [entry["move"] or entry["kind"] for entry in bob.log(match)] == [
        "draw_offer",
        "oneoff 5C",
        "resolve",
        "draw_offer",
    ]
    assert bob.feed().count("draw_offer") == 1
    assert ok(bob.act(match, "draw", action="accept"))["result"]["reason"] == "agreement"
    replay_record(ok(bob.get(f"/matches/{match['id']}/record")))


def test_those_who_had_agreed_to_a_draw_still_have_after_an_orders_move(ada, bob, eve, monkeypatch):
    match = ada.start(bob, eve, ruleset="scuttle")
    ok(bob.act(match, "draw", action="offer")), ok(eve.act(match, "draw", action="accept"))
    monkeypatch.setattr(ScuttleRules, "automatic_move", lambda *_: Move("draw"))
    ok(ada.put("/me/orders", orders={"play_only_move": True}))
    carry_out_order(match["id"])
    view = ada.view(match)
    assert (view["to_act"], view["draw_offer"]) == ([1], {"seat": 1, "waiting_for": [0]})
