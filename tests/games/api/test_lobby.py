from functools import partial

import pytest

from games.services import admission
from tests.support.clients import at_once, ok, refusal
from tests.support.sweeps import pass_time, sweep


def listed(caller, path="/lobby", **query):
    return [each["id"] for each in caller.all_pages(path, **query)]


def test_open_seats_are_listed_filtered_and_taken_off_the_list(anyone, ada, bob):
    plain = ada.create("me", "open")
    crew = ada.create("me", "open", "open", ruleset="scuttle", clock={"per_move": 60})
    ada.create("me", "invite")

    assert listed(anyone) == [crew["id"], plain["id"]]
    for only_crew in ({"game": "scuttle"}, {"seat_count": 3}, {"clock": "per_move"}):
        assert listed(anyone, **only_crew) == [crew["id"]]
    assert listed(anyone, rated="true") == []
    ok(bob.act(plain, "join"))
    ok(ada.act(crew, "leave"))
    assert listed(anyone) == []


def test_only_public_matches_under_way_are_listed_to_watch(anyone, ada, match, public_match):
    ada.create("me", "open", visibility="public")
    assert listed(anyone, "/lobby/live") == [public_match["id"]]


def test_stale_offers_expire_and_fast_ones_first(clock, ada, bob):
    fast, slow = ada.create("me", "open", clock={"bank": 300}), ada.create("me", bob.seat)
    pass_time(clock, 3600)
    sweep()
    assert [ada.view(each)["abort_reason"] for each in (fast, slow)] == ["expired", None]
    pass_time(clock, 14 * 24 * 3600)
    sweep()
    assert bob.view(slow)["abort_reason"] == "expired"


def test_pairing_joins_only_a_match_on_the_same_terms(ada, bob, eve):
    terms = {"clock": {"bank": 600, "increment": 5}}
    opened = ok(ada.post("/lobby/pair", **terms), 201)
    assert ok(ada.post("/lobby/pair", **terms))["id"] == opened["id"]
    for other in (
        {},
        {"rated": True, **terms},
        {"options": {"queen_blocks_counters": False}, **terms},
    ):
        ok(eve.post("/lobby/pair", **other), 201)

    joined = ok(bob.post("/lobby/pair", **terms))

    assert (joined["id"], joined["status"]) == (opened["id"], "active")


def test_people_who_ask_at_once_end_up_together(site):
    players = [site.anyone.guest() for _ in range(6)]
    answers = at_once(
        *(partial(each.post, "/lobby/pair", clock={"per_move": 777}) for each in players)
    )
    assert sorted(answer.status_code for answer in answers) == [200] * 3 + [201] * 3
    assert len({answer.json()["id"] for answer in answers}) == 3


def test_a_block_works_both_ways_until_it_is_lifted(ada, bob, match):
    challenge, offer = bob.create("me", ada.seat), ada.create("me", "open")
    ok(ada.put("/me/blocks/BOB"), 204)
    ok(ada.act(match, "resign"))

    assert ada.view(challenge)["abort_reason"] == "declined"
    assert [each["username"] for each in ada.all_pages("/me/blocks")] == ["bob"]
    assert listed(bob) == []
    for response in (
        bob.post("/matches", seats=["me", ada.seat]),
        ada.post("/matches", seats=["me", bob.seat]),
        bob.act(offer, "join"),
        bob.act(match, "rematch"),
    ):
        assert refusal(response) == (403, "unavailable_player")
    ok(bob.post("/lobby/pair"), 201)
    ok(ada.delete("/me/blocks/bob"), 204)
    ok(bob.act(offer, "join"))


@pytest.mark.parametrize(
    ("cap", "rival", "code"),
    [
        ("MAX_LIVE_MATCHES", "bot:easy", "too_many_matches"),
        ("MAX_OFFERS", "user:bob", "too_many_offers"),
    ],
)
def test_past_a_cap_the_error_is_clear_and_nobody_else_pays(
    ada, bob, monkeypatch, cap, rival, code
):
    monkeypatch.setattr(admission, cap, 2)
    first, _ = (ada.create("me", rival) for _ in range(2))
    assert refusal(ada.post("/matches", seats=["me", rival])) == (409, code)
    bob.create("me", "open")
    ok(ada.act(first, "leave" if first["status"] == "waiting" else "resign"))
    ada.create("me", rival)


def test_many_offers_on_other_terms_do_not_keep_two_people_apart(ada, bob, eve):
    for _ in range(25):
        eve.create("me", "open", options={"queen_blocks_counters": False})
    assert ok(ada.post("/lobby/pair"), 201)["id"] == ok(bob.post("/lobby/pair"))["id"]


FAST, OTHER_FAST, SLOW = ({"clock": {"per_move": each}} for each in (60, 90, 86400))


@pytest.mark.parametrize("start", ["paired", "joined", "against a bot"])
def test_a_fast_start_withdraws_that_persons_other_fast_pairings(ada, bob, eve, start):
    first, second, slow = (
        ok(ada.post("/lobby/pair", **each), 201) for each in (FAST, OTHER_FAST, SLOW)
    )
    by_hand = ada.create("me", "open", clock={"per_move": 30})
    three = {"ruleset": "scuttle", "seat_count": 3, **FAST}
    eves = ok(eve.post("/lobby/pair", **three), 201)
    ok(ada.post("/lobby/pair", **three))

    if start == "against a bot":
        started = ada.create("me", "bot:easy", **FAST)
    else:
        started = ok(
            bob.post("/lobby/pair", **FAST) if start == "paired" else bob.act(first, "join")
        )

    started = ada.view(started)
    assert (started["status"], started["ended_at"]) == ("active", None)
    assert [seat["status"] for seat in started["seats"]] == ["taken", "taken"]
    assert ada.view(second)["abort_reason"] == "withdrawn"
    assert [ada.view(each)["status"] for each in (slow, by_hand)] == ["waiting"] * 2
    assert sorted(seat["status"] for seat in eve.view(eves)["seats"]) == ["open", "open", "taken"]


def test_a_fast_pairing_keeps_everyone_that_it_seats(ada, bob, eve):
    for player in (ada, bob, eve):
        match = player.post("/lobby/pair", ruleset="scuttle", seat_count=3, **FAST).json()

    assert {player.view(match)["you"] for player in (ada, bob, eve)} == {0, 1, 2}
    assert "match_ended" not in ada.feed()


def test_a_slow_start_and_a_bot_accounts_start_withdraw_nothing(ada, bob):
    ok(bob.post("/me/bot"))
    waiting = [
        ok(ada.post("/lobby/pair", **FAST), 201),
        ok(bob.post("/lobby/pair", **OTHER_FAST), 201),
    ]
    ada.create("me", "bot:easy", **SLOW), bob.create("me", "bot:easy", **FAST)
    assert [ada.view(each)["status"] for each in waiting] == ["waiting"] * 2
