from django.apps import apps
from django.core.management import call_command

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

    ok(grace.delete("/me"), 204)
    sweep()

    view = bob.view(live)
    assert view["result"]["winners"] == [view["you"]]
    assert view["seats"][1 - view["you"]]["name"].startswith("deleted-")
    assert bob.view(challenge)["status"] == "aborted"
    assert refusal(bob.act(live, "rematch")) == (403, "unavailable_player")
    assert grace.get("/me").status_code == 401
    assert [each["username"] for each in bob.all_pages("/leaderboards/cuttle")] == ["bob"]
    stored = str([list(model._base_manager.values()) for model in apps.get_models()]).lower()
    assert ("grace" in stored, "hopper" in stored) == (False, False)
    again = anyone.post("/accounts", username="GRACE", password=PASSWORD)
    assert refusal(again) == (400, "username_taken")
    call_command("verify")
