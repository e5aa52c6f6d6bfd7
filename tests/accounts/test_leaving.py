import pytest
from django.apps import apps
from django.core.management import call_command

from accounts.models import User
from accounts.selectors import find_grant
from accounts.services.users import delete_account, set_suspended
from tests.support.clients import PASSWORD, ok, refusal
from tests.support.sweeps import sweep


def test_an_export_holds_ended_matches_whole_and_no_card_of_a_live_one(ada, bob):
    ended = [ada.start(bob) for _ in range(21)]
    for match in ended:
        ok(ada.act(match, "resign"))
    live = ada.start(bob)
    report = ok(ada.act(live, "reports", reason="Slow."), 201)
    ok(bob.act(live, "reports", reason="Rude."), 201)
    ok(ada.post("/apps", name="App", redirect_uris=["https://app.example/back"]), 201)

    exported = ok(ada.with_scopes("account").get("/me/export"))

    matches = {each["id"]: each for each in exported["matches"]}
    assert (exported["user"]["username"], len(matches)) == ("ada", 22)
    assert matches[ended[0]["id"]] == ok(ada.get(f"/matches/{ended[0]['id']}/record"))
    assert (exported["reports"], exported["apps"]) == ([report], ada.all_pages("/apps"))
    assert not {"seed", "deck", "state", "moves"} & set(matches[live["id"]])


def test_a_deleted_account_leaves_its_matches_whole_and_nothing_of_itself(anyone, bob):
    grace = anyone.sign_up("Grace", name="Admiral Hopper", email="hopper@example.org")
    live, challenge = grace.start(bob, rated=True, seating="random"), bob.create("me", grace.seat)
    ok(grace.post("/webhooks", url="https://hopper.example/hook"), 201)
    app = ok(grace.post("/apps", name="App"), 201)
    ok(grace.post(f"/apps/{app['client_id']}/webhooks", url="https://hopper.example/app"), 201)

    ok(grace.delete("/me"), 204)
    sweep()

    view = bob.view(live)
    assert view["result"]["winners"] == [view["you"]]
    assert view["seats"][1 - view["you"]]["name"].startswith("deleted-")
    assert bob.view(challenge)["status"] == "aborted"
    assert refusal(bob.act(live, "rematch")) == (403, "unavailable_player")
    assert grace.get("/me").status_code == 401
    assert [each["username"] for each in bob.all_pages("/leaderboards/cuttle")] == ["bob"]
    stored = str([list(model._base_manager.values_list()) for model in apps.get_models()]).lower()
    assert ("grace" in stored, "hopper" in stored) == (False, False)
    again = anyone.post("/accounts", username="GRACE", password=PASSWORD)
    assert refusal(again) == (400, "username_taken")
    call_command("verify")


@pytest.mark.parametrize("fate", ["deleted", "suspended"])
@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("PATCH", "/me", {"name": "Ada", "email": "ada@example.org"}),
        ("POST", "/matches", {"seats": ["me", "open"]}),
        ("POST", "/lobby/pair", {}),
        ("POST", "/matches/{offer}/join", {}),
        ("POST", "/matches/{ended}/rematch", {}),
        ("POST", "/matches/{ended}/reports", {"reason": "Odd"}),
        ("POST", "/me/bot", {}),
        ("POST", "/tokens", {}),
        ("POST", "/apps", {"name": "App", "redirect_uris": ["https://app.example"]}),
        ("POST", "/webhooks", {"url": "https://hooks.example"}),
        ("POST", "/email-verifications", {}),
        ("PUT", "/me/blocks/bob", {}),
        ("PUT", "/me/following/bob", {}),
        ("POST", "/matches/{ended}/messages", {"text": "Hi"}),
        ("PUT", "/matches/{ended}/note", {"text": "Hi"}),
        ("PUT", "/me/vacation", {}),
        ("PUT", "/me/orders", {"orders": {}}),
    ],
)
def test_a_write_that_passed_the_token_check_just_before_is_refused(
    ada, bob, monkeypatch, fate, method, path, body
):
    ok(ada.act(ended := ada.start(bob), "resign"))
    path = path.format(offer=bob.create("me", "open")["id"], ended=ended["id"])
    grant = find_grant(ada.token)
    if fate == "deleted":
        delete_account(user=grant.user)
    else:
        set_suspended(user=grant.user, suspended=True)
    monkeypatch.setattr("accounts.api.authentication.find_grant", lambda _: grant)
    assert refusal(ada.request(method, path, json=body)) == (401, "authentication_failed")


def test_a_suspension_stops_ones_bot_matches_as_a_moderators_act(anyone, ada):
    match = ada.create("bot:easy", "bot:easy", visibility="public")
    set_suspended(user=User.objects.get(username="ada"), suspended=True)
    assert anyone.view(match)["abort_reason"] == "moderator"
