"""Being asked out of turn, beside clocks, standing orders, plans and the guide."""

from games.orders.services import carry_out_order
from games.rules.scuttle.rules import ScuttleRules
from tests.games.rules.scuttle.game import HIGH_SEAS
from tests.support.clients import ok
from tests.support.sweeps import pass_time, sweep


def dealt(ada, bob, **terms):
    """Ada has the Daggers and a Cannon, and Bob has two Parleys."""
    deck = list(ScuttleRules(HIGH_SEAS, 2).cards)
    return ada.start(bob, ruleset="scuttle", options={"deck": "high-seas"}, deck=deck, **terms)


def test_an_order_that_allows_is_no_first_move(ada, bob, clock):
    ok(bob.put("/me/orders", orders={"allow_always": True}))
    match = dealt(ada, bob, clock={"per_move": 60})
    ada.play(match, "treasure dagger-1"), carry_out_order(match["id"])
    pass_time(clock, 200), sweep()
    assert ada.view(match)["abort_reason"] == "no_first_move"


def test_a_plan_waits_while_an_order_allows(ada, bob):
    path = f"/matches/{(match := dealt(ada, bob))['id']}"
    ok(bob.put(f"{path}/orders", orders={"allow_always": True}))
    ok(bob.put(f"{path}/plan", version=0, lines=[[{"if": "treasure", "play": "draw"}]]))
    ada.play(match, "treasure dagger-1")
    carry_out_order(match["id"]), carry_out_order(match["id"])
    assert [entry["move"] for entry in ada.log(match)] == ["treasure dagger-1", "allow", "draw"]


def test_a_plan_is_dropped_by_a_cancel_that_it_did_not_foresee(ada, bob):
    path = f"/matches/{(match := dealt(ada, bob))['id']}"
    ok(bob.put(f"{path}/plan", version=0, lines=[[{"if": "treasure", "play": "draw"}]]))
    ada.play(match, "treasure dagger-1"), bob.play(match, "cancel parley-1")
    assert ok(bob.get(f"{path}/plan"))["lines"] == []


def test_a_plans_guide_names_no_card_that_it_only_guessed(ada, bob):
    steps = ok(bob.get(f"/matches/{dealt(ada, bob)['id']}/plan/guide"))["next_steps"]
    [plays] = [step["plays"] for step in steps if step["if"] == "treasure"]
    assert {play["text"] for play in plays} == {"Allow it", "Cancel it with Parley"}


def test_the_guide_says_when_a_cancel_can_be_played(ada, bob):
    cards = ok(bob.get(f"/matches/{dealt(ada, bob)['id']}/guide"))["cards"]
    [uses] = [card["uses"] for card in cards if card["card"] == "parley-1"]
    assert [use["reason"] for use in uses] == [
        "It isn't your turn.",
        "Keep it: you will be asked whenever an opponent plays a card.",
    ]
