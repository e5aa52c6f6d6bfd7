from dataclasses import replace

import pytest
from django.core.management import call_command

from games.rules.catalogue import CURRENT
from games.rules.cuttle.cards import DECK
from games.services.bot_queue import claim_next_bot_turn
from tests.support.clients import ok, refusal


def test_an_invitation_shows_its_terms_and_seats_whoever_has_it(anyone, ada, bob, eve):
    match = ada.create("me", "invite", deck=DECK)
    code = match["invite_code"]
    assert match["invite_url"].endswith(code)
    assert (match["state"], match["seed_hash"]) == (None, None)

    invitation = ok(anyone.get(f"/invites/{code}"))
    assert (invitation["match_id"], invitation["custom_deal"]) == (match["id"], True)
    assert "KS" not in str(invitation)
    assert refusal(bob.act(match, "join", invite_code="wrong")) == (404, "not_found")

    joined = ok(bob.act(match, "join", invite_code=code))
    assert (joined["status"], joined["you"], joined["invite_code"]) == ("active", 1, None)
    assert joined["revision"] > match["revision"]
    assert ok(bob.act(match, "join", invite_code=code)) == joined
    assert refusal(eve.act(match, "join", invite_code=code)) == (409, "match_full")


def test_a_public_match_keeps_its_invited_seat_for_the_code(ada, eve):
    match = ada.create("me", "invite", visibility="public")
    assert eve.view(match)["invite_code"] is None
    assert refusal(eve.act(match, "join")) == (409, "match_full")


def test_nobody_takes_a_second_seat(ada):
    assert refusal(ada.act(ada.create("me", "open"), "join")) == (409, "already_seated")


def test_a_challenge_waits_for_its_player_alone(ada, bob, eve):
    match = ada.create("me", "user:BOB")
    assert [each["id"] for each in bob.all_pages("/matches", status="waiting")] == [match["id"]]
    assert refusal(eve.act(match, "join")) == (404, "not_found")
    assert refusal(ada.send_move(match, "draw")) == (409, "match_not_active")
    assert ok(bob.act(match, "join"))["status"] == "active"


def test_an_offer_is_withdrawn_or_declined_and_stays_visible(ada, bob):
    withdrawn, declined = ada.create("me", bob.seat), ada.create("me", bob.seat)
    ok(ada.act(withdrawn, "leave"))
    ok(bob.act(declined, "leave"))

    assert bob.view(withdrawn)["abort_reason"] == "withdrawn"
    assert ada.view(declined)["abort_reason"] == "declined"
    assert refusal(bob.act(withdrawn, "join")) == (409, "match_not_waiting")


def test_a_challenge_is_declined_with_a_reason_and_only_by_who_is_challenged(ada, bob, eve):
    challenge = ada.create("me", bob.seat, eve.seat, ruleset="scuttle")
    assert refusal(ada.act(challenge, "decline")) == (409, "not_challenged")
    assert refusal(bob.act(challenge, "decline", reason="Go away")) == (400, "invalid_choice")
    for _ in range(2):
        ok(bob.act(challenge, "decline", reason="too_fast"))

    seen = ada.view(challenge)
    assert (seen["abort_reason"], seen["decline_reason"]) == ("declined", "too_fast")
    assert seen["abort_summary"] == "bob declined the challenge. Try a slower clock."
    assert refusal(eve.act(challenge, "decline")) == (409, "match_not_waiting")


def test_nobody_leaves_after_the_deal(ada, match):
    assert refusal(ada.act(match, "leave")) == (409, "match_not_waiting")


def test_a_rematch_is_one_match_with_rotated_seats_and_a_fresh_shuffle(ada, bob, match):
    assert refusal(ada.act(match, "rematch")) == (409, "match_not_finished")
    ok(ada.act(match, "resign"))

    asked = ok(ada.act(match, "rematch"), 201)
    assert ok(ada.act(match, "rematch"))["status"] == "waiting"
    assert bob.view(match)["rematch_id"] == asked["id"]
    rematch = ok(bob.act(match, "rematch"))

    assert (rematch["id"], rematch["status"], rematch["you"]) == (asked["id"], "active", 0)
    assert not rematch["custom_deal"]
    assert rematch["seed_hash"] != match["seed_hash"]


def test_a_bot_always_takes_a_rematch(ada):
    match = ada.create("me", "bot:easy")
    ok(ada.act(match, "resign"))
    assert ok(ada.act(match, "rematch"), 201)["status"] == "active"


@pytest.mark.parametrize("who_leaves", [0, 1])
def test_a_rematch_that_was_called_off_can_be_offered_again(ada, bob, who_leaves):
    ok(ada.act(match := ada.start(bob), "resign"))
    called_off = ok(ada.act(match, "rematch"), 201)
    ok((ada, bob)[who_leaves].act(called_off, "leave"))

    again = ok(bob.act(match, "rematch"), 201)

    assert ada.view(match)["rematch_id"] == again["id"] != called_off["id"]
    assert ok(ada.act(match, "rematch"))["status"] == "active"


def test_a_rematch_keeps_its_rules_version(ada, bob, monkeypatch):
    ok(ada.act(match := ada.start(bob, options={"queen_blocks_counters": False}), "resign"))
    monkeypatch.setitem(CURRENT, "cuttle", replace(CURRENT["cuttle"], version=2, options=()))
    rematch = ok(ada.act(match, "rematch"), 201)
    assert (rematch["ruleset_version"], rematch["options"]) == (1, match["options"])


def test_only_its_creator_stops_a_match_between_bots_and_deleting_the_account_does_too(ada, bob):
    stopped, left = (ada.create("bot:easy", "bot:hard", visibility="public") for _ in range(2))
    assert refusal(bob.act(stopped, "abort")) == (403, "cannot_abort")
    assert refusal(ada.act(ada.create("me", "bot:easy"), "abort")) == (403, "cannot_abort")

    assert ok(ada.act(stopped, "abort"))["abort_reason"] == "withdrawn"
    assert refusal(ada.act(stopped, "abort")) == (409, "match_not_active")
    ok(ada.delete("/me"), 204)

    assert bob.view(left)["status"] == "aborted"
    assert claim_next_bot_turn() is None
    call_command("verify")
